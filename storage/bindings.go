package storage

import (
	"cmp"
	"maps"
	"slices"
)

// Bindings holds up to two keys for each action. In a Store, no key belongs to two actions.
type Bindings map[Action][2]Key

// bind gives each key one owner. The keys that were typed are handed out first. An action that
// was left out, or that got none of the keys it asked for, then takes those of its defaults that are free.
func bind(typed map[Action][]Key, found *mistakes) Bindings {
	names, bound, owners := keyNames(), Bindings{}, keyOwners{}
	for _, action := range actions() {
		bound[action] = keysMeant(action, typed[action], names, found)
	}
	owners.handOut(bound, found)

	defaults := Bindings{}
	for action, keys := range DefaultSettings().Keys {
		asked, listed := typed[action]
		wantsNone := listed && !slices.ContainsFunc(asked, func(k Key) bool { return !k.isNone(names) })
		if bound[action] == [2]Key{} && !wantsNone {
			defaults[action] = keys
		}
	}
	owners.handOut(defaults, new(mistakes)) // a default that gives way is nobody's mistake
	maps.Copy(bound, defaults)
	return bound
}

func (k Key) isNone(names []Key) bool {
	key, known := k.meant(names)
	return known && key == ""
}

func keysMeant(action Action, typed, names []Key, found *mistakes) (keys [2]Key) {
	for i, text := range typed {
		key, known := text.meant(names)
		switch {
		case !known:
			found.add("keys.%s: %.40q is not the name of a key, such as X, Space, Left or Shift", action, text)
		case i < len(keys):
			keys[i] = key
		case key != "":
			found.add("keys.%s: an action has at most two keys, so %s is left out", action, key)
		}
	}
	return keys
}

// keyOwners holds the action of each single key that has been handed out.
type keyOwners map[Key]Action

// handOut cuts the bindings down to the keys that are free, in the order of the actions.
// Single keys go first, so that RightShift wins over any Shift.
func (o keyOwners) handOut(b Bindings, found *mistakes) {
	for _, twoSided := range []bool{false, true} {
		for _, action := range actions() {
			keys, ok := b[action]
			if !ok {
				continue
			}
			for i, key := range keys {
				left, _ := key.sides()
				if key == "" || (left != "") != twoSided {
					continue
				}
				if keys[i] = o.take(key, action); keys[i] == "" {
					found.add("keys.%s: %s is already the key for %s", action, key, o[cmp.Or(left, key)])
				}
			}
			if keys[1] == keys[0] {
				keys[1] = ""
			}
			b[action] = keys
		}
	}
}

// take gives an action as much of a key as no other has, and returns that.
func (o keyOwners) take(key Key, action Action) Key {
	if left, right := key.sides(); left != "" {
		if left, right = o.take(left, action), o.take(right, action); left == "" || right == "" {
			return cmp.Or(left, right)
		}
		return key
	}
	if o[key] = cmp.Or(o[key], action); o[key] != action {
		return ""
	}
	return key
}
