//go:build !ci

package storage

const ciBuild = false
