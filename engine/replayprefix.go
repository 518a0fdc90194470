package engine

// Includes reports whether the other replay is this game as it stood at some
// moment, so that no play is lost by keeping this one alone.
func (r *Replay) Includes(other *Replay) bool {
	if r.spec.header() != other.spec.header() || other.until > r.until {
		return false
	}
	shared := r.log.Shared(other.log, logEntry.equal)
	// A game that ended by itself is no part of one that was played on.
	return shared == other.log.Len() && (!other.summary.Over || shared == r.log.Len())
}
