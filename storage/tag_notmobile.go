//go:build !mobile

package storage

const mobileBuild = false
