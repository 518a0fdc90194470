package storage

// Key names a place on the keyboard by what a US layout has there, so that it
// means the same under every layout and system. The empty Key is none.
//
// Shift and Ctrl stand for both of their sides, which are LeftShift, RightShift,
// LeftControl and RightControl. ISO is the key left of Z, which a US keyboard lacks.
type Key string

// Bindings holds up to two keys for each action.
type Bindings map[Action][2]Key

// Includes reports whether a binding of k answers to other: it is the same key, or one of its sides.
func (k Key) Includes(other Key) bool {
	left, right := k.sides()
	return other != "" && (other == k || other == left || other == right)
}

// sides returns the two keys that k stands for, or none if it is a single key.
func (k Key) sides() (left, right Key) {
	switch k {
	case "Shift":
		return "LeftShift", "RightShift"
	case "Ctrl":
		return "LeftControl", "RightControl"
	}
	return "", ""
}
