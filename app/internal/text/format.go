package text

import (
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/number"

	"minofall/engine"
)

// NoValue stands where there is no result yet.
const NoValue = "—"

// Number writes a count as the language does: 18,450.
func (c *Catalogue) Number(n int) string { return c.Points(int64(n)) }

// Points is Number for a score, which can outgrow a 32-bit int.
func (c *Catalogue) Points(n int64) string { return c.printer.Sprintf("%d", n) }

// Rate writes a speed or an average: 1.42.
func (c *Catalogue) Rate(r float64) string { return c.printer.Sprintf("%.2f", r) }

// Decimal writes an estimate, with one decimal at most: 2.5, or 12.
func (c *Catalogue) Decimal(v float64) string {
	return c.printer.Sprint(number.Decimal(v, number.MaxFractionDigits(1)))
}

// Hundredths is Decimal with two decimals at most: 0.06, or 7.5.
func (c *Catalogue) Hundredths(v float64) string {
	return c.printer.Sprint(number.Decimal(v, number.MaxFractionDigits(2)))
}

// Percent writes a share of 1: 62%.
func (c *Catalogue) Percent(share float64) string { return c.printer.Sprint(number.Percent(share)) }

// Clock writes a time in whole seconds: 2:14, or 1:02:14.
func Clock(t engine.Millis) string {
	seconds := t / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes a time to the millisecond: 1:12.408.
func (c *Catalogue) Stopwatch(t engine.Millis) string {
	return Clock(t) + strings.TrimPrefix(c.Seconds(t%1000), "0")
}

// Tenths is Stopwatch cut to the tenth of a second: 1:12.4.
func (c *Catalogue) Tenths(t engine.Millis) string {
	return strings.TrimSuffix(c.Stopwatch(t-t%100), "00")
}

// Gap writes a difference in time with its sign: −1.250 is ahead.
func (c *Catalogue) Gap(t engine.Millis) string {
	sign := "+"
	if t < 0 {
		sign, t = "−", -t
	}
	return sign + c.Seconds(t)
}

// Seconds writes a span to the millisecond: 2.315.
func (c *Catalogue) Seconds(t engine.Millis) string {
	return c.printer.Sprintf("%.3f", float64(t)/1000)
}

// Date writes a moment in the player's time zone: 2026-12-25 14:05.
func Date(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
