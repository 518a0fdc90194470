package play

// Editor opens a sandbox's editor over the play screen.
type Editor interface {
	Edit()
	// EditPasted starts by pasting from the clipboard.
	EditPasted()
}

// Copy implements shell.Copier.
func (s *Screen) Copy() {
	if s.Editor != nil {
		s.host.CopyPosition(s.Session.Position(), s.setup.Width)
	}
}

// Paste implements shell.Copier.
func (s *Screen) Paste() {
	if s.Editor != nil {
		s.Editor.EditPasted()
	}
}
