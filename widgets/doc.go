// Package widgets holds Minofall's custom canvas widgets. They draw what they
// are given and know no rules.
//
// Each is a thin widget with a private renderer whose objects are made once and
// then changed in place. Their setters may be called on every frame: they
// repaint only what differs.
package widgets

import "fyne.io/fyne/v2"

// ColorNameWell is the colour behind the cells of a Board, and behind a Chart.
// The app's theme must provide it.
const ColorNameWell fyne.ThemeColorName = "minofallWell"
