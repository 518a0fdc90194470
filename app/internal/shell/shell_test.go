package shell_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// label is a screen that shows its text, and notes what the shell tells it.
type label struct {
	host *shell.Host
	text string
	told []string
}

func (l *label) Build(b *kit.Builder) fyne.CanvasObject { return b.MainButton(l.text, func() {}) }
func (l *label) Open()                                  { l.told = append(l.told, "open") }
func (l *label) Suspend()                               { l.told = append(l.told, "suspend") }
func (l *label) Close()                                 { l.told = append(l.told, "close") }

func show(r *apptest.Rig, text string) *label {
	return apptest.Show(r, func(h *shell.Host) *label { return &label{host: h, text: text} })
}

// becomes is work whose result changes a screen's text.
func (l *label) becomes(text string) func(context.Context) func() {
	return func(context.Context) func() {
		return func() {
			l.text = text
			l.host.Refresh()
		}
	}
}

func TestEscapeClosesADialogThenEachScreenButTheFirst(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		lower, upper := show(r, "lower"), show(r, "upper")
		r.Shell.Dialogs.Inform("Saved", "a message")
		for _, want := range []string{"upper", "lower", "", ""} {
			r.Press(fyne.KeyEscape)
			assert.Equal(t, want, r.Text())
		}
		assert.Equal(t, apptest.BlankRoute, r.Shell.Showing())
		assert.Equal(t, []string{"open", "suspend", "close"}, lower.told)
		assert.Equal(t, []string{"open", "suspend", "close"}, upper.told)
	})
}

func TestAResultIsDroppedOnceItsScreenHasGone(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen := show(r, "before")
		screen.host.NewJob().Start(screen.becomes("after"))
		late := r.Queue.Take()
		require.Len(t, late, 1)
		screen.host.Close()
		late[0]()
		assert.Equal(t, "before", screen.text)
	})
}

func TestClosingAScreenCancelsItsWork(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen := show(r, "before")
		screen.host.NewJob().Start(func(ctx context.Context) func() {
			<-ctx.Done()
			return func() { t.Error("the result was delivered") }
		})
		require.Empty(t, r.Queue.Take(), "it is still at work")
		screen.host.Close()
		ended := r.Queue.Take()
		require.Len(t, ended, 1)
		ended[0]()
	})
}

func TestAResultForACoveredScreenShowsWhenItIsUncovered(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		lower := show(r, "before")
		lower.host.NewJob().Start(lower.becomes("after"))
		show(r, "upper")
		r.Wait(apptest.Frame)
		assert.Equal(t, "upper", r.Text())
		r.Press(fyne.KeyEscape)
		assert.Equal(t, "after", r.Text())
	})
}

func TestOnlyTheLatestResultOfAJobCountsInEitherOrder(t *testing.T) {
	for _, order := range [][]int{{0, 1}, {1, 0}} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			screen := show(r, "before")
			job := screen.host.NewJob()
			var results []func()
			for _, text := range []string{"older", "newer"} {
				job.Start(screen.becomes(text))
				results = append(results, r.Queue.Take()...)
			}
			for _, i := range order {
				results[i]()
				assert.NotEqual(t, "older", r.Text(), order)
			}
			assert.Equal(t, "newer", r.Text(), order)
		})
	}
}

func TestClosingTheWindowLetsItsOwnJobsFinish(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var finished bool
		r.Shell.NewJob().Start(func(ctx context.Context) func() {
			time.Sleep(time.Minute)
			finished = ctx.Err() == nil
			return func() { t.Error("the result was delivered to a closed window") }
		})
		r.Shell.Close()
		assert.True(t, finished)
		for _, deliver := range r.Queue.Take() {
			deliver()
		}
	})
}

func TestADialogKeepsTheKeysWhileAResultRebuildsTheScreenBeneath(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen := show(r, "before")
		screen.host.NewJob().Start(screen.becomes("after"))
		r.Shell.Dialogs.Inform("Saved", "a message")
		r.Wait(apptest.Frame)
		r.Press(fyne.KeyReturn)
		assert.Equal(t, "after", r.Text())
	})
}

func TestAFailedWriteGetsABannerAndOtherNoticesADialog(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen := show(r, "playing")
		r.Shell.Dialogs.ShowNotice(storage.Notice{Kind: storage.NoticeWriteFailed, Err: errors.New("no space left")})
		r.Wait(time.Second)
		assert.Contains(t, r.Text(), "no space left")
		assert.NotContains(t, screen.told, "suspend")
		r.Wait(12 * time.Second)
		assert.Equal(t, "playing", r.Text())

		r.Shell.Dialogs.ShowNotice(storage.Notice{Kind: storage.NoticeDamagedSave, Path: "/kept/here"})
		assert.Contains(t, r.Text(), "/kept/here")
		assert.Contains(t, screen.told, "suspend")
	})
}
