package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTheLocalDailySeedIsTheDateOfThePlaceAndDailySeedStaysInUTC(t *testing.T) {
	evening := time.Date(2026, 12, 31, 17, 0, 0, 0, time.FixedZone("Los Angeles", -8*60*60))
	assert.Equal(t, Seed(20261231), LocalDailySeed(evening))
	assert.Equal(t, Seed(20270101), DailySeed(evening))
}

func TestADailyGameTakesTheLocalDateAndSaysSoInItsFile(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	time.Local = time.FixedZone("Los Angeles", -8*60*60)
	synctest.Test(t, func(t *testing.T) { // its clock starts as 2000 does in UTC
		released := recording(t, "daily-1-modern-1").Summary().Setup
		assert.False(t, released.LocalDay)
		for _, setup := range []Setup{NewSetup(Daily, Modern), released.Again()} {
			assert.Equal(t, Seed(19991231), setup.Seed)
			assert.True(t, reread(t, gameOf(t, setup).replay()).Summary().LocalDay)
		}
		assert.False(t, NewSetup(Ultra, Modern).LocalDay)
	})
}
