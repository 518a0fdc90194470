package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestADailyGameKeepsToUTCUnlessItIsGivenTheLocalDay(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	time.Local = time.FixedZone("Los Angeles", -8*60*60)
	synctest.Test(t, func(t *testing.T) { // its clock starts as 2000 does in UTC
		assert.Equal(t, Seed(20000101), DailySeed(time.Now()))
		released := recording(t, "daily-1-modern-1").Summary().Setup
		for _, setup := range []Setup{NewSetup(Daily, Modern), released.Again()} {
			assert.Equal(t, Seed(20000101), setup.Seed)
			assert.False(t, setup.LocalDay)
		}

		local := released.OnDayOf(time.Now())
		assert.Equal(t, Seed(19991231), local.Seed)
		assert.True(t, reread(t, gameOf(t, local).replay()).Summary().LocalDay)
		time.Sleep(24 * time.Hour)
		assert.Equal(t, Seed(20000101), local.Again().Seed)

		ultra := NewSetup(Ultra, Modern)
		assert.Equal(t, ultra, ultra.OnDayOf(time.Now()))
	})
}
