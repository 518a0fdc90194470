package main

import (
	"errors"
	"fmt"
	"image"
	"time"
)

// driver works one system. Points and sizes are in the pixels of its screenshots.
type driver interface {
	// start installs and launches the app.
	start() error
	// alive fails once the app has ended.
	alive() error
	// screenshot returns a PNG file.
	screenshot() ([]byte, error)
	pause(screen image.Point) error
	// press works the button at a point. A desktop begins in a game, where that can only be Resume.
	press(button image.Point) error
	// stop cleans up after start, however far that came.
	stop() error
}

// patience is how often a step looks at the screen before it gives up, and how long it rests in between.
type patience struct {
	looks int
	gap   time.Duration
}

// mostPresses leaves room for a card on Home, its sheet's Play, and a notice or two.
const mostPresses = 5

// flow is the test itself, the same on every system.
type flow struct {
	driver   driver
	patience patience
	results  resultFiles
	// latest is the last screenshot, and scene what it shows.
	latest []byte
	scene  scene
}

func (f *flow) run() error {
	if err := f.driver.start(); err != nil {
		return fmt.Errorf("the app did not launch: %w", err)
	}
	for _, step := range []struct {
		do               func() error
		picture, failure string
	}{
		{f.begin, "playing", "no game started"},
		{f.pause, "paused", "the game did not pause"},
		{f.resume, "resumed", "the game did not resume"},
	} {
		if err := step.do(); err != nil {
			return errors.Join(fmt.Errorf("%s: %w", step.failure, err), f.keepFailure())
		}
		if err := f.results.keep(step.picture, f.latest); err != nil {
			return err
		}
	}
	return nil
}

// begin presses each screen's leading button, once that has come to rest, until a piece falls.
func (f *flow) begin() error {
	var pressed image.Rectangle
	for range mostPresses {
		falling := false
		err := f.await(func(before, now scene) bool {
			falling = now.fellSince(before)
			button := now.wayIn()
			return falling || !button.Empty() && button == before.wayIn() && button != pressed
		})
		if err != nil || falling {
			return err
		}
		pressed = f.scene.wayIn()
		if err := f.driver.press(centre(pressed)); err != nil {
			return err
		}
	}
	return fmt.Errorf("%d presses led to none", mostPresses)
}

func (f *flow) pause() error {
	if err := f.driver.pause(f.scene.size); err != nil {
		return err
	}
	return f.await(func(before, now scene) bool { return before.paused() && now.paused() })
}

func (f *flow) resume() error {
	if err := f.driver.press(centre(f.scene.button)); err != nil {
		return err
	}
	return f.await(func(before, now scene) bool { return now.fellSince(before) })
}

// await looks until two screenshots in a row show something. It gives up at once on a crash.
func (f *flow) await(shows func(before, now scene) bool) error {
	var before scene
	var unseen error
	for range f.patience.looks {
		time.Sleep(f.patience.gap)
		// A window that has yet to open cannot be captured.
		unseen = f.look()
		if err := f.driver.alive(); err != nil {
			return fmt.Errorf("the app crashed: %w", err)
		}
		if unseen == nil && shows(before, f.scene) {
			return nil
		}
		before = f.scene
	}
	if unseen != nil {
		return unseen
	}
	return errors.New(f.scene.String())
}

func (f *flow) look() error {
	screenshot, err := f.driver.screenshot()
	if err != nil {
		return fmt.Errorf("taking a screenshot: %w", err)
	}
	seen, err := readScene(screenshot)
	if err != nil {
		return fmt.Errorf("reading a screenshot: %w", err)
	}
	f.latest, f.scene = screenshot, seen
	return nil
}

func (f *flow) keepFailure() error {
	if f.latest == nil {
		return nil
	}
	return f.results.keep("failed", f.latest)
}
