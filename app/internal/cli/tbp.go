package cli

import (
	"context"
	"fmt"

	"minofall/engine"
)

func (p Program) tbp(string) error {
	return engine.ServeTBP(context.Background(), p.Stdin, p.Stdout, p.Version, func(fault error) error {
		_, err := fmt.Fprintln(p.Stderr, "minofall:", oneLine(fault.Error()))
		return err
	})
}
