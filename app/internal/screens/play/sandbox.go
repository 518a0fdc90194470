package play

import "minofall/app/internal/fumen"

// Editor opens a sandbox's editor over the play screen.
type Editor interface {
	Edit()
	// EditPasted starts by pasting from the clipboard.
	EditPasted()
}

// Copy implements shell.Copier.
func (s *Screen) Copy() {
	if s.Editor != nil {
		position, width := s.Session.Position(), s.setup.Width
		s.host.CopyFumen(func() (string, error) { return fumen.OfPosition(position, width) })
	}
}

// Paste implements shell.Copier.
func (s *Screen) Paste() {
	if s.Editor != nil {
		s.Editor.EditPasted()
	}
}
