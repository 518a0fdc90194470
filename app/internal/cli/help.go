package cli

import (
	"flag"
	"fmt"
	"strings"
)

func helpRow(term, meaning string) string { return fmt.Sprintf("  %-15s%s\n", term, meaning) }

func (p Program) help() string {
	text := "Minofall is a falling-block game. With no command, it opens on the home screen.\n\n" +
		"Usage: minofall [COMMAND]\n       minofall FILE, which is short for replay FILE\n\nCommands:\n"
	for _, c := range p.commands() {
		text += helpRow(c.name+" "+c.operand, c.purpose)
	}
	return text + "\nFlags:\n" +
		helpRow("--help", "print this help, or after a command, that command's") +
		helpRow("--version", "print the version")
}

func (c command) help(flags *flag.FlagSet) string {
	usage, rows := strings.TrimSpace("Usage: minofall "+c.name+" "+c.operand), ""
	flags.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		rows += helpRow("--"+f.Name+" "+value, meaning)
	})
	if rows != "" {
		usage, rows = usage+" [FLAGS]", "\nFlags:\n"+rows
	}
	about := strings.ToUpper(c.purpose[:1]) + c.purpose[1:] + ".\n" + c.details
	return usage + "\n\n" + strings.TrimSpace(about) + "\n" + rows
}
