package settings

import "minofall/app/internal/shell"

// Pace implements shell.Paced.
func (s *Screen) Pace() shell.Pace { return shell.SteadyIf(s.InPlay()) }
