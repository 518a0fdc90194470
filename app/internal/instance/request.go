package instance

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"minofall/app/internal/cli"
	"minofall/app/internal/fumen"
	"minofall/engine"
	"minofall/storage"
)

const (
	currentFormat = 1
	// maxRequestBytes is above what the largest replay takes in base64.
	maxRequestBytes = 96 << 20
)

// request is a cli.Launch in a file.
type request struct {
	Format int `json:"format"`
	// Expires is when the sender stops waiting. One that was killed cannot withdraw its request.
	Expires time.Time     `json:"expires"`
	Play    *engine.Setup `json:"play,omitempty"`
	Player  string        `json:"player,omitempty"`
	Fumen   string        `json:"fumen,omitempty"`
	Replay  []byte        `json:"replay,omitempty"`
	Race    bool          `json:"race,omitempty"`
	File    string        `json:"file,omitempty"`
}

func (r request) hasExpired() bool { return time.Now().After(r.Expires) }

func encode(launch cli.Launch, expires time.Time) (data []byte, err error) {
	r := request{Format: currentFormat, Expires: expires, Play: launch.Play, Player: launch.Player, Fumen: launch.Fumen, Race: launch.Race, File: launch.File}
	if launch.Replay != nil {
		if r.Replay, err = launch.Replay.MarshalBinary(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(r)
}

func read(ctx context.Context, path string) (r request, launch cli.Launch, err error) {
	file, err := os.Open(path)
	if err != nil {
		return r, launch, err
	}
	decoder := json.NewDecoder(io.LimitReader(file, maxRequestBytes))
	decoder.DisallowUnknownFields() // a later release may ask for a game that this one would get wrong
	if err = errors.Join(decoder.Decode(&r), file.Close()); err == nil {
		launch, err = r.launch(ctx)
	}
	return r, launch, err
}

// launch accepts only what the command line would.
func (r request) launch(ctx context.Context) (cli.Launch, error) {
	switch {
	case r.Format != currentFormat:
		return cli.Launch{}, fmt.Errorf("it has format %d, not %d", r.Format, currentFormat)
	case r.Play != nil && (r.Replay != nil || r.Play.Practice || r.Play.Race || !slices.Contains(engine.AllModes(), r.Play.Mode)):
		return cli.Launch{}, errors.New("it is not a game that minofall play starts")
	case r.Race && r.Replay == nil:
		return cli.Launch{}, errors.New("it is a race with no recording")
	case r.Player != "" && r.Play == nil && !r.Race:
		return cli.Launch{}, errors.New("it names a player, but no game")
	case r.Fumen != "" && (r.Play == nil || !r.Play.Mode.Choices().Position):
		return cli.Launch{}, errors.New("it has a fumen, but no game that starts from one")
	case r.Play != nil, r.Replay != nil:
		return r.game(ctx)
	}
	return cli.Launch{File: r.File}, nil
}

// game is for one to play, to race or to watch.
func (r request) game(ctx context.Context) (launch cli.Launch, err error) {
	launch = cli.Launch{Play: r.Play, Fumen: r.Fumen, Race: r.Race}
	if r.Player != "" {
		if launch.Player, err = storage.CleanName(r.Player); err != nil {
			return launch, err
		}
	}
	if r.Fumen != "" {
		if _, err := fumen.Decode(r.Fumen); err != nil {
			return launch, err
		}
	}
	if r.Play != nil {
		return launch, r.Play.Check()
	}
	if launch.Replay, err = engine.ReadReplay(bytes.NewReader(r.Replay)); err != nil {
		return launch, err
	}
	return launch, launch.Replay.VerifyContext(ctx)
}
