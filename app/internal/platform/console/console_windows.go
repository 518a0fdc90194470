package console

import (
	"errors"
	"fmt"
	"log"
	"os"
	"syscall"
)

const (
	parentProcess = uintptr(^uint32(0)) // ATTACH_PARENT_PROCESS

	// AttachConsole's ways of saying that there is nothing to attach to.
	errAlreadyAttached = syscall.ERROR_ACCESS_DENIED
	errNoConsole       = syscall.Errno(6)  // ERROR_INVALID_HANDLE
	errParentGone      = syscall.Errno(87) // ERROR_INVALID_PARAMETER
	errParentGoneOld   = syscall.Errno(31) // ERROR_GEN_FAILURE
)

// stream is a standard stream and the console device that can stand in for it.
type stream struct {
	file   **os.File
	device string
}

func attach() error {
	// Look before attaching, which opens handles that could take a dead one's number.
	var missing []stream
	for _, s := range []stream{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}} {
		if !isOpen(*s.file) {
			missing = append(missing, s)
		}
	}

	attached, err := attachToParent()
	if !attached {
		return err
	}
	for _, s := range missing {
		file, err := os.OpenFile(s.device, os.O_RDWR, 0)
		if err != nil {
			return fmt.Errorf("open the console: %w", err)
		}
		*s.file = file
	}
	log.SetOutput(os.Stderr) // the logger took its copy before main began
	return nil
}

// isOpen reports whether file leads anywhere: to a file, a pipe or a device.
func isOpen(file *os.File) bool {
	if file == nil {
		return false
	}
	kind, err := syscall.GetFileType(syscall.Handle(file.Fd()))
	return err == nil && kind != syscall.FILE_TYPE_UNKNOWN
}

// attachToParent reports whether the process has just joined its parent's console.
func attachToParent() (bool, error) {
	ok, _, err := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	if ok != 0 {
		return true, nil
	}
	for _, harmless := range []error{errAlreadyAttached, errNoConsole, errParentGone, errParentGoneOld} {
		if errors.Is(err, harmless) {
			return false, nil
		}
	}
	return false, fmt.Errorf("attach to the console: %w", err)
}
