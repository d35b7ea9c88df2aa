## Why a puzzle has no solution

why-attack = the queens on { $first } and { $second } share a { $line }
why-misplaced = the queen on { $square } stands on a forbidden square
why-closed = { $lines } has no open square
why-cramped = { $lines } need { $needed } queens, but are open in only { $count }: { $room }
why-uses-up =
    { $count ->
        [one] { $lines } is open only in { $room }, so no other queen can stand there
       *[other] { $lines } are open only in { $room }, so no other queen can stand there
    }
why-steps = { $first }; { $second }
why-then =
    { $more ->
        [0] { $steps }; then { $shortage }
        [one] { $steps }; after one more such step, { $shortage }
       *[other] { $steps }; after { $more } more such steps, { $shortage }
    }
why-queens =
    { $count ->
        [one] the queen on { $queens } already leaves no way to finish
       *[other] the queens on { $queens } already leave no way to finish
    }
why-too-far = the open diagonals lie too far from the middle: for the missing queens, their squared distances from it must add up to { $needed }, but make at least { $nearest }
why-too-near = the open diagonals lie too near the middle: for the missing queens, their squared distances from it must add up to { $needed }, but make at most { $nearest }
why-prices = even fractions of queens cannot fill the rows and columns without overfilling a diagonal
why-search =
    { $positions ->
        [one] a complete search found none, after 1 position
       *[other] a complete search found none, after { $positions } positions
    }
why-sentence = The reason: { $reason }.

## Lines

why-rising = rising diagonal
why-falling = falling diagonal
why-lines =
    { $count ->
        [one] { $noun } { $names }
       *[other] { $noun }s { $names }
    }
why-rows = { why-lines }
why-count =
    { $count ->
        [one] 1 { $noun }
       *[other] { $count } { $noun }s
    }
why-run = { $first } to { $last }
why-run-in-steps = { $first } to { $last } in steps of { $step }
why-more = { $count } more

## Why there is no new puzzle

why-no-exercise = The { $size }×{ $size } board has no solution, and so no puzzle with exactly one.
why-no-such-difficulty = No puzzle of that difficulty turned up on the { $size }×{ $size } board. Larger boards give harder ones.
why-no-such-difficulty-with-queens = No puzzle of that difficulty with given queens turned up on the { $size }×{ $size } board. Blocked squares give harder ones, and so do larger boards.
why-no-exercise-in-time = No such puzzle turned up in time. Try again, or choose a smaller board.
