## Why a program could not be made ready. Each is part of a sentence.

test-cannot-start = it cannot be read or started: { $error }
test-no-tool = { $tool } is not installed, or is not on the PATH; install { $toolkit }
test-no-command = there is no command { $command }
test-unknown-language = it is not Python, Java, C, C++, JavaScript or an executable; run anything else as `queens test -- COMMAND {"{n}"}`
test-source-too-large = the file is larger than 1 MB
test-too-many-files = the folder has more than { $most } files
test-no-program = the folder holds no program
test-several-mains = we cannot tell which file starts the program: { $files }; call one of them main
test-build-failed = it does not compile
test-build-stopped = the compiler crashed, or needed more than 30 s or 2 GB

## What we took for granted

test-chosen-file = We take { $file } for the main file.
test-driven = We call { $method }(n) as an online judge would.
test-own-size = Your program ignores N, so it is judged at its own size, N = { $n }. To have every size tested, read N from its argument or from standard input.
test-reads-nothing = Your program does not seem to read N. It is given as the argument, and on standard input.
test-assumed = We assume that it should print { $expect ->
        [one] one solution
        [count] the number of solutions
       *[all] every solution
    }. If not, say what was asked: --expect all, one or count.

## Verdicts

test-verdict =
    { $verdict ->
        [right] right
        [wrong] wrong
        [crashed] crashed
        [timeout] too slow
        [unreadable] unreadable
       *[not-built] not built
    }
test-capital-verdict =
    { $verdict ->
        [right] Right
        [wrong] Wrong
        [crashed] Crashed
        [timeout] Too slow
        [unreadable] Unreadable
       *[not-built] Not built
    }
test-last-line = { test-capital-verdict }: { $reason }.
# The reason starts with the size.
test-last-line-at = { test-capital-verdict } at { $reason }.

## Reasons. Each is part of a sentence.

test-passes = it prints { $expect ->
        [one] a solution where there is one
        [count] the right count
       *[all] every solution
    }, from N = { $first } to { $last }
test-passes-one = it prints { $expect ->
        [one] what is due
        [count] the right count
       *[all] every solution
    } at N = { $n }
test-fails = N = { $n }: { $reason }
test-ignores-size = { $reason } (it ignores N)
test-solutions =
    { $count ->
        [0] no solution
        [one] 1 solution
       *[other] { $count } solutions
    }
test-prints-nothing = it prints nothing
test-same-everywhere = it gives no answer, here or where there are solutions
test-asks-again = it does not take this N, and asks for another
test-finds-none = it finds no solution
test-wrong-count = it counts { $said } instead of { $due }
test-untried = not tried, since the last three runs had to be stopped
test-exception = it ends with { $error }
test-exit = it ends with exit status { $status }
test-signal =
    { $kind ->
        [memory] it touches memory that is not its own (a segmentation fault)
        [arithmetic] it divides by zero, or has another arithmetic fault
        [abort] it aborts
       *[other] it is ended by signal { $signal }
    }
test-out-of-time = it is still running at the time limit
test-out-of-memory = it needs more memory than the limit allows
test-too-much-output = it prints more than the limit allows
test-too-many-processes = it starts more than { $most } processes or threads

## One failure in full

test-smallest = The smallest failure is at N = { $n }.
test-it-printed = It printed:
test-it-printed-nothing = It printed nothing.
test-more-lines =
    … and { $count ->
        [one] 1 more line
       *[other] { $count } more lines
    }
test-due-none = No board was due, since N = { $n } has no solution.
test-due-zero = The number 0 was due, since N = { $n } has no solution.
test-due-one = One solution was due, such as this:
test-due-count = The number { $total } was due.
test-due-all =
    { $total ->
        [one] Just 1 solution was due.
       *[other] Just { $total } solutions were due, each of them once.
    }
test-due-missing =
    { $total ->
        [one] This solution was due:
       *[other] { $total } solutions were due. This one is missing:
    }
test-due-some =
    { $expect ->
        [one] One solution was due.
        [count] The number of solutions was due.
       *[all] Every solution was due.
    }
test-error-output = Its error output ends:

## The mistake in the program

test-cause = Your program { $deed }: at every size, its answer is exactly what that gives.
test-cause-at-one-size = Your program { $deed }: its answer is exactly what that gives.
test-either-diagonal = Your program tests only one of the two diagonals: its answers are exactly what that gives, whichever is missing. Two queens attack each other if row + column is the same for both, and also if row - column is.
test-suspects = We cannot be sure of the cause. The answers fit a program that { $deeds }.
test-or = { $one }, or one that { $other }
test-hint-tiny = It is right from N = 4 on. If smaller boards were not asked for, add --sizes 4..{ $last }.
test-hint-input = It seems to wait for more input. It gets only N, on one line.
test-hint-silent = It prints nothing at any size. Is your search called, and is its answer printed?
test-hint-unreadable =
    { $expect ->
        [count] We can read a count that stands alone on its line, or in a sentence such as "92 solutions".
       *[all] We can read a board that is drawn with Q and dots, or a list of columns such as [1, 3, 0, 2].
    }
test-hint-object =
    It prints `{ $text }`. { $kind ->
        [java-array] Java prints that for an array, instead of what is in it. Use `Arrays.toString(board)`, or `Arrays.deepToString(board)` for an array of arrays.
        [java-object] Java prints that for an object, instead of what is in it. Print its fields, or give its class a `toString` method.
        [python-function] Python prints that for a function that is not called. Call it, with ( ) after its name.
        [python-generator] Python prints that for a generator or the like, instead of its items. Put `list(...)` around it, or print each item in a loop.
        [python-object] Python prints that for an object, instead of what is in it. Print its fields, or give its class a `__repr__` method.
        [script-generator] JavaScript prints that for a generator or the like, instead of its items. Put `Array.from(...)` around it, or print each item in a loop.
        [script-object] JavaScript prints that for an object or an array, instead of what is in it. Print its items in a loop, or use `JSON.stringify(...)`.
       *[pointer] That looks like an address, which C and C++ print for an array or a pointer. Print its items one by one, in a loop.
    }
test-try-debug = To find its first wrong step, run: { $command }

## A class

test-class =
    { $count ->
        [one] 1 program
       *[other] { $count } programs
    }: { $shares }.
test-share = { $count } { $verdict }
test-and = { $one }, { $other }
