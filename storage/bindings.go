package storage

import (
	"cmp"
	"maps"
	"slices"
)

// Bindings holds up to two keys for each action. In a Store, no key belongs to two actions.
type Bindings map[Action][2]Key

// ActionOf returns what a key is bound to, or the empty Action.
func (b Bindings) ActionOf(key Key) Action {
	for action, keys := range b {
		if keys[0].Includes(key) || keys[1].Includes(key) {
			return action
		}
	}
	return ""
}

// keySet is what can be bound in one part of the settings: the solo keys, the pad's, or a seat's.
type keySet struct {
	// path and examples are for a message.
	path, examples string
	actions        []Action
	names          []Key
	defaults       Bindings
}

func keyboardKeySet() keySet {
	return keySet{path: "keys.", actions: actions(), names: keyNames(), defaults: defaultKeys(), examples: "X, Space, Left or Shift"}
}

// typedKeys is Bindings as a person gave them.
type typedKeys map[Action][]Key

func (b Bindings) asTyped() typedKeys {
	typed := typedKeys{}
	for action, keys := range b {
		typed[action] = keys[:]
	}
	return typed
}

// keyRequest is the keys that were typed for a set.
type keyRequest struct {
	keySet
	typed typedKeys
}

// bind gives each key one owner among all the requests. The keys that were typed are handed out first. An action
// that was left out, or that got none of the keys it asked for, then takes those of its defaults that are free.
func bind(found *mistakes, requests ...keyRequest) []Bindings {
	all, owners := make([]Bindings, len(requests)), keyOwners{}
	for i, r := range requests {
		all[i] = Bindings{}
		for _, action := range r.actions {
			all[i][action] = r.keysMeant(action, found)
		}
		owners.handOut(r.keySet, all[i], found)
	}
	for i, r := range requests {
		defaults := Bindings{}
		for action, keys := range r.defaults {
			asked, listed := r.typed[action]
			wantsNone := listed && !slices.ContainsFunc(asked, func(k Key) bool { return !k.isNone(r.names) })
			if all[i][action] == [2]Key{} && !wantsNone {
				defaults[action] = keys
			}
		}
		owners.handOut(r.keySet, defaults, new(mistakes)) // a default that gives way is nobody's mistake
		maps.Copy(all[i], defaults)
	}
	return all
}

// bind is for a set that shares its keys with no other.
func (set keySet) bind(typed typedKeys, found *mistakes) Bindings {
	return bind(found, keyRequest{set, typed})[0]
}

func (k Key) isNone(names []Key) bool {
	key, known := k.meant(names)
	return known && key == ""
}

func (r keyRequest) keysMeant(action Action, found *mistakes) (keys [2]Key) {
	for i, text := range r.typed[action] {
		key, known := text.meant(r.names)
		switch {
		case !known:
			found.add("%s%s: %.40q is not the name of a key, such as %s", r.path, action, text, r.examples)
		case i < len(keys):
			keys[i] = key
		case key != "":
			found.add("%s%s: an action has at most two keys, so %s is left out", r.path, action, key)
		}
	}
	return keys
}

// keyOwner is an action of the keySet with that path.
type keyOwner struct {
	path   string
	action Action
}

// nameIn names the owner to one who is reading about a set.
func (o keyOwner) nameIn(set keySet) string {
	if o.path == set.path {
		return string(o.action)
	}
	return o.path + string(o.action)
}

// keyOwners holds the owner of each single key that has been handed out.
type keyOwners map[Key]keyOwner

// handOut cuts the bindings down to the keys that are free, in the order of the actions.
// Single keys go first, so that RightShift wins over any Shift.
func (o keyOwners) handOut(set keySet, b Bindings, found *mistakes) {
	for _, twoSided := range []bool{false, true} {
		for _, action := range set.actions {
			keys, ok := b[action]
			if !ok {
				continue
			}
			for i, key := range keys {
				left, _ := key.sides()
				if key == "" || (left != "") != twoSided {
					continue
				}
				if keys[i] = o.take(key, keyOwner{set.path, action}); keys[i] == "" {
					found.add("%s%s: %s is already the key for %s", set.path, action, key, o[cmp.Or(left, key)].nameIn(set))
				}
			}
			if keys[1] == keys[0] {
				keys[1] = ""
			}
			b[action] = keys
		}
	}
}

// take gives an owner as much of a key as no other has, and returns that.
func (o keyOwners) take(key Key, owner keyOwner) Key {
	if left, right := key.sides(); left != "" {
		if left, right = o.take(left, owner), o.take(right, owner); left == "" || right == "" {
			return cmp.Or(left, right)
		}
		return key
	}
	if o[key] = cmp.Or(o[key], owner); o[key] != owner {
		return ""
	}
	return key
}
