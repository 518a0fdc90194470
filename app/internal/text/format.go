package text

import (
	"fmt"
	"strconv"

	"minofall/engine"
)

// Number writes a count with its thousands apart: 18,450.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Clock writes a time in whole seconds: 2:14, or 1:02:14.
func Clock(t engine.Millis) string {
	seconds := t / 1000
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes a time to the millisecond: 1:12.408.
func Stopwatch(t engine.Millis) string { return fmt.Sprintf("%s.%03d", Clock(t), t%1000) }

// Gap writes a difference in time with its sign: −1.250 is ahead.
func Gap(t engine.Millis) string {
	sign := "+"
	if t < 0 {
		sign, t = "−", -t
	}
	return fmt.Sprintf("%s%d.%03d", sign, t/1000, t%1000)
}

// Rate writes a speed or an average: 1.42.
func Rate(r float64) string { return strconv.FormatFloat(r, 'f', 2, 64) }
