## `queens debug`。每句话只陈述实际看到的情况。

debug-just = { $words }
debug-and = { $first } 和 { $last }
debug-square = { $name }（第 { $row } 行，第 { $column } 列）
debug-line-row = 在同一行
debug-line-column = 在同一列
debug-line-rising = 在同一条 ↗ 对角线上（行号 + 列号相同）
debug-line-falling = 在同一条 ↘ 对角线上（行号 − 列号相同）

## 标题

debug-wrong = 你的程序在 N = { $size } 的第 { $step } 步第一次出错。
debug-right = 没有出错的步骤：N = { $first } 到 { $last } 时，你的程序答案都正确。
debug-right-at = 没有出错的步骤：N = { $size } 时，你的程序答案正确。
debug-undecided = 你的程序在 N = { $size } 时没有通过，但没有看到出错的步骤。
debug-right-this-time = 你的程序在 N = { $size } 时没有通过，但跟踪的这一次是对的。它每次运行不一样，请再试一次。
debug-printed-right = N = { $size } 时没有看到出错的步骤。搜索到达了 { $found } 个解。
debug-look =
    { $count ->
        [0] 请看代码第 { $first } 行。
       *[other] 请先看代码第 { $first } 行，再看第 { $others } 行。
    }

## 发现

debug-attacked = 它在 { $square }放了一个皇后，而 { $attacker }的皇后攻击她：两者{ $line }。
debug-attacked-board = 它到达的棋盘在 { $attacker }和 { $square }都有皇后，两者{ $line }。
debug-attacked-printed = 程序输出了同时有这两个皇后的棋盘。
debug-attacked-goes-on = 搜索保留了这两个皇后，并继续放更多皇后。
debug-attacked-counted = 搜索带着这两个皇后放满了棋盘，而输出的数正好是它到达的所有放满的棋盘的个数。
debug-attacked-refuses-others = 搜索拒绝了别的格子，却没有拒绝这一格。
debug-attacked-ends = 搜索停在这个棋盘上。
debug-test-before = 在此之前，{ $call } 在代码第 { $line } 行返回了 { $result }。
debug-test-after = 随后，{ $call } 在代码第 { $line } 行返回了 { $result }。

debug-passed =
    { $count ->
        [0] 在空棋盘上，{ $square }通向解 { $solution }。程序从未在这个局面下把皇后放在那里。
       *[other] 皇后在 { $queens } 时，{ $square }是安全的，并且通向解 { $solution }。程序从未在这个局面下把皇后放在那里。
    }
debug-passed-all =
    { $count ->
        [0] 它从未到达解 { $solution }：它的第一个皇后从未放在其中任何一格。
       *[other] { $queens } 的皇后通向解 { $solution }。程序从未在这个局面下把皇后放在这个解的其余任何一格。
    }
debug-passed-ends = 此后它不再放皇后，结束时只到达了 { $found } 个解。
debug-passed-mirror = 它漏掉的每个解，都是它找到的某个解的镜像。如果它是有意只搜索一半，请看它怎样补上镜像。
debug-turned-down-by = 它看了这一格，而 { $call } 在代码第 { $line } 行返回了 { $result }。
debug-turned-down = 它看了这一格，但在代码第 { $line } 行的判断之后就没有继续。
debug-never-tried = 在 { $call } 中，`{ $variable }` 取过 { $values }，从未取到 { $wanted }。
debug-loop-left = 循环在代码第 { $line } 行退出。
debug-call-returns = { $call } 在代码第 { $line } 行返回。
debug-missed = 棋盘上从未出现解 { $solution }，程序结束时也没有给出它。

debug-unfinished-printed = 程序在这里就输出了棋盘，这时只放了 { $queens } 个皇后。一个解要有 { $size } 个。
debug-unfinished-stray = 程序输出了这个棋盘再加一个皇后，而那个皇后受到攻击。要么最后一个皇后没有检查好，要么还没放她就输出了棋盘。
debug-unfinished-counted = 搜索中棋盘上最多只有 { $queens } 个皇后，而输出的数正好是这种局面的个数。这个局面不属于任何解，解需要 { $size } 个皇后。
debug-off-board = 它把皇后放到了棋盘外：这时 `{ $variable }` 是 { $value }。它的编号从 { $first } 开始，所以在这个棋盘上最大只能是 { $last }。
debug-repeated = 搜索第二次到达解 { $solution }。

debug-turn-returns = 代码第 { $line } 行调用的 { $call } 已经返回，第 { $head } 行的循环回到开头。
debug-turn = 代码第 { $head } 行的循环回到开头。
debug-queen-left =
    { $count ->
        [1] 代码第 { $line } 行放在 { $queens } 的皇后仍留在 `{ $variable }` 中。
       *[other] { $queens } 的皇后仍留在 `{ $variable }` 中。这个循环开始时并没有她们。
    }
debug-queen-lost =
    { $count ->
        [1] 这个循环开始时，`{ $variable }` 中有 { $queens } 的皇后，而代码第 { $line } 行把她拿掉了。
       *[other] 这个循环开始时，`{ $variable }` 中有 { $queens } 的皇后，现在都不见了。其中第一个是代码第 { $line } 行拿掉的。
    }
debug-flags = 这个循环开始时 `{ $variable }` 是 { $before }，现在是 { $after }。每一轮结束时都应把它恢复原样。

debug-reported =
    { $reached ->
        [0] 搜索没有到达任何解，而这里本来就没有解。
       *[other] 搜索到达了 { $reached } 个不同的解，没有跳过答案中缺少的任何解。
    }所以问题出在放满的棋盘怎样被接受、保存、计数或输出。
debug-reported-one = 搜索到达了一个解。所以问题出在这个解怎样被接受、返回或输出。
debug-reported-one-short = 搜索离解只差一个皇后，而最后一个皇后从未出现在棋盘上。所以问题出在最后一个皇后，或者保存、计数、输出。
debug-reported-lost = 搜索在这里到达了解 { $solution }，但程序没有输出它。所以问题出在解怎样被接受、保存或输出。
debug-solution-tested = 棋盘上已是一个解时，{ $call } 在代码第 { $line } 行返回了 { $result }。
debug-stored-changes = 代码第 { $line } 行把 { $stored } 存入 `{ $variable }`，这一项后来变成了 { $later }。请保存棋盘的副本。
debug-dropped = { $call } 在代码第 { $line } 行的调用一共给了它 { $sum } 个解，而它在第 { $exit } 行返回了 { $result }。
debug-dropped-success = 代码第 { $line } 行调用的 { $call } 返回了 { $success }。调用它的 { $caller } 却继续往下，在第 { $exit } 行返回了 { $result }。
debug-shared-rows = 代码第 { $line } 行同时改变了 `{ $variable }` 的每一行，它现在是 { $value }。各行是同一个列表时就会这样。请为每一行新建一个列表。
debug-same-row = 在代码第 { $line } 行，{ $call } 用它自己收到的那些数调用了自己。
debug-never-deeper = { $call } 在代码第 { $exit } 行返回，从未走到调用自己的第 { $line } 行。所以搜索从未深入。
debug-first-helper = 它第一个调用的是 { $call }，后者在代码第 { $line } 行返回了 { $result }。

debug-crash = 它在代码第 { $line } 行崩溃：{ $error }
debug-crash-somewhere = 它崩溃了：{ $error }
debug-crash-values = 此时 { $values }。
debug-later = 之后：{ $sentence }
debug-endless-same = 它在代码第 { $first } 到 { $last } 行以完全相同的方式循环了 { $times } 次，每次的值都一样，最后被强行停止。
debug-endless-lines = 它在代码第 { $first } 到 { $last } 行按同样的顺序循环了 { $times } 次，到时间限制仍未结束。
debug-endless = 被停止时，它仍在运行代码第 { $first } 到 { $last } 行。这么小的棋盘，片刻就能搜索完。
debug-endless-unseen = 它没有结束，被强行停止了。这么小的棋盘，片刻就能搜索完。
debug-endless-calls = 代码第 { $line } 行一再调用 { $function }，已达 { $depth } 层，都没有返回。最后几次是 { $calls }。

## 附注

debug-answer = N = { $size } 时，{ $reason }。
debug-list-of-columns = 每一行皇后的列号（从 { $base } 数起）
debug-list-of-rows = 每一列皇后的行号（从 { $base } 数起）
debug-followed-list = 跟踪的是 `{ $variable }`，把它读作{ $list }。
debug-followed-stale = 跟踪的是 `{ $variable }`，把它读作{ $list }，只读到下标 `{ $index }`。
debug-followed-pairs = 跟踪的是 `{ $variable }`，把它读作一对对的行号和列号。
debug-followed-grid = 跟踪的是 `{ $variable }`，把它读作一行一行的网格。
debug-followed-calls = 跟踪的是 { $function } 每次调用中的 `{ $variable }`，把它读作{ $list }。
debug-followed-printed = 跟踪的是输出的 { $boards } 个棋盘。
debug-no-board = 没有找到保存棋盘、每次变动一个皇后的变量。位掩码无法跟踪。
debug-add-a-print = 要跟踪它的搜索，请加一行代码，在每次变动之后输出棋盘，例如已放皇后的列号列表。
debug-not-recorded = 只有 Python 和 Java 能逐行跟踪。
debug-refused-sizes = N = { $sizes } 时它要求重新输入，因此没有考虑这些规模。
debug-refused-size = 程序不接受 N = { $size }，要求重新输入：请选一个它接受的规模
debug-cut = 这次运行太长，没能跟踪到最后。
debug-printed-rest = 如果程序的答案不对，问题就出在保存、计数或输出。
debug-printed-unsure = 不过这些棋盘也不能说明搜索是对的：它们不完整、缺少最后一个皇后，或者含有受攻击的皇后，而程序可能之后才把它们筛掉。
debug-printed-one = 它找到第一个解就停了；如果要求的是全部解，这就不对。
debug-printed-off-board = 有些数字列表与 N = { $size } 的棋盘不符，没能完整使用。
debug-printed-base = a 列从未有过皇后。如果你的列表从 1 开始数列，这里的每一格都应左移一格，没有皇后的其实是最后一列。
debug-printed-damaged = 它们之后的内容无法读取。
debug-not-a-search = 这些棋盘不是一次搜索的各个步骤：请从第一个皇后起，在每次变动之后输出棋盘
debug-no-such-board = 没有名为 `{ $variable }` 且保存着变动棋盘的变量：请检查名字，或者不指定

## 播放器

debug-step-button = 显示出错的一步
debug-step-start = 你的程序开始运行，N = { $size }。
debug-step-place =
    { $count ->
        [0] 它在 { $square } 放了一个皇后。
       *[other] 它在 { $square } 放了一个皇后，这一格受到 { $attackers } 的攻击。
    }
debug-step-reject =
    { $count ->
        [0] 它跳过了 { $square }，而没有皇后攻击这一格。
       *[other] 它跳过了 { $square }，这一格受到 { $attackers } 的攻击。
    }
debug-step-remove = 它拿掉了 { $square } 的皇后。
debug-step-jump = 皇后现在位于 { $queens }。
debug-step-solved = 这个棋盘是一个解。
debug-step-call = 它调用 { $call }。
debug-step-return = { $call } 返回。
debug-step-result = { $call } 返回 { $result }。
debug-step-end = 程序结束。
debug-step-cut = 之后的运行没有再跟踪。
