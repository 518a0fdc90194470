package app

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// legibleSize is the smallest text that can be read.
const legibleSize = 8

// printed is a line of text, and where its letters are.
type printed struct {
	*canvas.Text
	ink kit.Rect
	// control and scroll are the nearest that hold it, if any do.
	control, scroll fyne.CanvasObject
}

func inkOf(t *canvas.Text, box kit.Rect) kit.Rect {
	width := fyne.MeasureText(strings.TrimSpace(t.Text), t.TextSize, t.TextStyle).Width
	ink := box.Centre(width, 0.8*t.TextSize)
	ink.Y = max(ink.Y, box.Y+(t.MinSize().Height-ink.H)/2) // Fyne centres a text only in a box that is higher
	switch t.Alignment {
	case fyne.TextAlignLeading:
		ink.X = box.X
	case fyne.TextAlignTrailing:
		ink.X = box.X + box.W - width
	}
	return ink
}

// survey returns the lines of text under an object, and where each object is.
func survey(root fyne.CanvasObject) (lines []printed, boxes map[fyne.CanvasObject]kit.Rect) {
	boxes = map[fyne.CanvasObject]kit.Rect{}
	controls, scrolls := map[fyne.CanvasObject]fyne.CanvasObject{}, map[fyne.CanvasObject]fyne.CanvasObject{}
	apptest.Walk(root, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		boxes[object] = kit.Rect{X: at.X, Y: at.Y, W: object.Size().Width, H: object.Size().Height}
		claim := func(holders map[fyne.CanvasObject]fyne.CanvasObject) {
			apptest.Walk(object, at, func(part fyne.CanvasObject, _ fyne.Position) { holders[part] = object })
		}
		switch o := object.(type) {
		case *kit.Button, *kit.Check, *kit.Choice:
			claim(controls)
		case *container.Scroll:
			claim(scrolls)
		case *canvas.Text:
			if strings.TrimSpace(o.Text) != "" {
				lines = append(lines, printed{o, inkOf(o, boxes[o]), controls[o], scrolls[o]})
			}
		}
	})
	return lines, boxes
}

// Layouts round to whole units, so fitsAcross and overlap forgive one.
func fitsAcross(inner, outer kit.Rect) bool {
	return inner.X >= outer.X-1 && inner.X+inner.W <= outer.X+outer.W+1
}

func overlap(a, b kit.Rect) bool {
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > 1 && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > 1
}

// cutOff says of each text under an object why it cannot be read whole in a window of that width.
func cutOff(root fyne.CanvasObject, width float32) (faults []string) {
	lines, boxes := survey(root)
	for i, line := range lines {
		fault := func(applies bool, what string) {
			if applies {
				faults = append(faults, fmt.Sprintf("%q %s", strings.ReplaceAll(line.Text.Text, text.LineBreakMark, ""), what))
			}
		}
		room := boxes[line.Text]
		if line.control != nil {
			room = boxes[line.control].Inset(2, 0) // a label may reach into its padding, but not to the edge
		}
		fault(strings.Contains(line.Text.Text, "…"), "is truncated")
		fault(line.TextSize < legibleSize, "is too small")
		fault(!fitsAcross(line.ink, room), "is wider than its room")
		fault(!fitsAcross(line.ink, kit.Rect{W: width}), "leaves the window")
		for _, other := range lines[:i] {
			// What has scrolled away is hidden, so it only meets its own neighbours.
			// So is a control under a sheet, which disables it.
			control, _ := other.control.(fyne.Disableable)
			fault(line.scroll == other.scroll && (control == nil || !control.Disabled()) && overlap(line.ink, other.ink), fmt.Sprintf("overlaps %q", other.Text.Text))
		}
	}
	for _, line := range lines {
		if choice, ok := line.control.(*kit.Choice); ok {
			faults = append(faults, truncatedOptions(choice)...)
		}
	}
	return faults
}

// truncatedOptions tries each option of a drop-down, without choosing it.
func truncatedOptions(choice *kit.Choice) (faults []string) {
	show := func(option string) {
		choice.Selected = option
		choice.Refresh()
	}
	defer show(choice.Selected)
	for _, option := range choice.Options {
		show(option)
		if lines, _ := survey(choice); lines[0].Text.Text != option {
			faults = append(faults, fmt.Sprintf("%q does not fit its drop-down", option))
		}
	}
	return faults
}

func TestNoTextIsCutOff(t *testing.T) {
	devices := []apptest.Device{
		{Width: 640, Height: 360, Touch: true, Language: storage.LanguageEnglish},
		{Width: 844, Height: 390, Touch: true, Language: storage.LanguageEnglish},
	}
	for _, language := range text.Languages() {
		for _, touch := range []bool{true, false} {
			devices = append(devices, apptest.Device{Width: 360, Height: 640, Touch: touch, Language: language})
		}
	}
	for _, d := range devices {
		d.Theme = storage.ThemeDark
		t.Run(fmt.Sprintf("%s %v wide touch %v", d.Language, d.Width, d.Touch), func(t *testing.T) {
			run(t, d, func(r *rig) {
				look := func(screen string) {
					for _, root := range append(r.Window.Canvas().Overlays().List(), r.Window.Content()) {
						assert.Empty(r.TB, cutOff(root, d.Width), screen)
					}
				}
				r.tour(look)
				retro := apptest.Seeded(engine.Marathon)
				retro.Rules = engine.Retro
				r.play(retro)
				look("play with the most gauges")
				r.topOut()
				r.Settle()
				look("result with the most figures")
				r.menu.showAbout()
				r.Tick()
				look("about")
			})
		})
	}
}

// cramped is a screen with one fault of each kind.
type cramped struct{}

func (cramped) Build(b *kit.Builder) fyne.CanvasObject {
	plain := func(words string) *canvas.Text { return kit.Text(words, 14, theme.ColorNameForeground) }
	shrunk, outside, under, over := plain("A text that shrinks"), plain("Outside"), plain("Under"), plain("Over")
	narrow := []fyne.CanvasObject{
		plain("A plain text"), plain("Fits"), b.Button("A long button", nil), b.Check("A check box", false, nil),
		kit.NewChoice(b, []string{"A drop-down"}, strings.TrimSpace, "A drop-down", nil),
	}
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.CutRight(20).Inset(-40, 0).Inset(0, 300).Place(outside)
		outside.Alignment = fyne.TextAlignTrailing
		r.X, r.W = 100, 60
		for _, object := range narrow {
			r.CutTop(50).Place(object)
		}
		r.CutTop(50).PlaceText(shrunk, fyne.TextAlignLeading)
		r.Place(under)
		r.Place(over)
	}, append(narrow, shrunk, outside, under, over)...)
}

func TestEachWayOfCuttingTextOffIsFound(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		apptest.Show(r, func(*shell.Host) cramped { return cramped{} })
		r.Tick()
		assert.Equal(t, []string{
			`"A plain text" is wider than its room`, `"A long button" is wider than its room`, `"A check box" is wider than its room`,
			`"…" is truncated`, `"A text that shrinks" is too small`, `"Outside" leaves the window`, `"Over" overlaps "Under"`,
			`"A drop-down" does not fit its drop-down`,
		}, cutOff(r.Window.Content(), 360))
	})
}

func TestParagraphsBreakByTheirScriptsRules(t *testing.T) {
	for _, language := range []storage.Language{storage.LanguageChinese, storage.LanguageTraditionalChinese, storage.LanguageJapanese} {
		phone := apptest.Phone()
		phone.Language = language
		run(t, phone, func(r *rig) {
			r.menu.showAbout()
			about := apptest.FindAll[*widget.Label](r.Driver)[0]
			for width := float32(150); width < 330; width += 7 {
				about.Resize(fyne.NewSize(width, 600))
				lines, _ := survey(about)
				var wrapped string
				for _, line := range lines {
					wrapped += "\n" + strings.ReplaceAll(line.Text.Text, text.LineBreakMark, "")
				}
				assert.Greater(t, len(lines), 2)
				assert.NotRegexp(t, `\n[。、，ー）]|（\n`, wrapped)
				assert.Regexp(t, `(?s)Fyne.*MIT.*Noto.*Sans.*CJK.*Open.*Font.*License`, wrapped)
				assert.Empty(t, cutOff(about, 360))
			}
		})
	}
}

func TestTheFontFollowsTheLanguage(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.ShowSettings()
		for _, step := range [][2]string{{"日本語", "ja"}, {"繁體中文", "zh-Hant"}, {"Español", "common"}} {
			r.Choose(step[0])
			assert.Equal(t, step[1]+"-regular.otf", theme.TextFont().Name())
		}
		assert.Contains(t, r.Text(), "modelo de IA")
	})
}
