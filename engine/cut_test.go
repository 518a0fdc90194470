package engine_test

import "testing"

func TestCutHoldsBackOnlyADirectionOlderThanThePiece(t *testing.T) {
	const unmoved, oneLeft, oneRight, atTheWall = `[[4,19],[4,20],[5,19],[5,20]]`, `[[3,19],[3,20],[4,19],[4,20]]`,
		`[[5,19],[5,20],[6,19],[6,20]]`, `[[0,19],[0,20],[1,19],[1,20]]`
	for name, c := range map[string]struct{ handling, moves, cells string }{
		"it ends on its millisecond":            {`"arr":0,"cut":17`, "+left 300 drop 17", atTheWall},
		"a repeat waits for its end":            {`"arr":10,"cut":50`, "+left 300 drop 49", unmoved},
		"and then goes on at its own pace":      {`"arr":10,"cut":50`, "+left 300 drop 59", oneLeft},
		"a piece from the hold waits too":       {`"arr":0,"cut":50`, "+left 300 hold 49", unmoved},
		"a fresh press moves it":                {`"arr":0,"cut":100`, "+left 300 drop 1 +right", oneRight},
		"a fresh press repeats within it":       {`"das":10,"arr":0,"cut":100`, "drop 1 +left 10", atTheWall},
		"the older one cannot take over early":  {`"das":10,"arr":0,"cut":100`, "+left 300 drop right 99", oneRight},
		"the older one takes over at its end":   {`"das":10,"arr":0,"cut":100`, "+left 300 drop right 100", atTheWall},
		"a longer DAS is not cut short":         {`"das":200,"arr":0,"cut":20`, "+left drop 199", unmoved},
		"and runs on meanwhile":                 {`"das":200,"arr":0,"cut":20`, "+left drop 200", atTheWall},
		"a released direction does not come on": {`"arr":0,"cut":50`, "+left 300 drop 10 -left 100", unmoved},
	} {
		t.Run(name, func(t *testing.T) {
			expectSim(t, `{"queue":"TO","handling":{`+c.handling+`},"moves":"`+c.moves+`"}`, `{"cells":`+c.cells+`}`)
		})
	}
}

func TestTheClassicsTakeTheCutAndRetroKeepsItsOwnShift(t *testing.T) {
	expectSim(t, `{"rules":"plain","queue":"TO","handling":{"arr":0,"cut":50},"moves":"+left 300 drop 49"}`, `{"cells":[[4,18],[4,19],[5,18],[5,19]]}`)
	for _, cut := range []string{"0", "100"} {
		expectSim(t, `{"rules":"retro","queue":"OO","handling":{"cut":`+cut+`},"moves":"+left +down 880"}`, `{"cells":[[3,18],[3,19],[4,18],[4,19]]}`)
	}
}
