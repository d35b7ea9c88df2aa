## Why a program could not be made ready. Each is part of a sentence.

test-cannot-start = 无法读取或启动：{ $error }
test-no-tool = 没有安装 { $tool }，或者它不在 PATH 中；请安装 { $toolkit }
test-no-command = 找不到命令 { $command }
test-unknown-language = 它不是 Python、Java、C、C++、JavaScript 或可执行文件；其他语言请用 `queens test -- 命令 {"{n}"}`
test-source-too-large = 文件大于 1 MB
test-too-many-files = 文件夹里的文件超过 { $most } 个
test-no-program = 文件夹里没有程序
test-several-mains = 无法判断程序从哪个文件开始：{ $files }；请把其中一个命名为 main
test-build-failed = 编译失败
test-build-stopped = 编译器崩溃了，或者用了超过 30 秒或 2 GB 内存

## What we took for granted

test-chosen-file = 我们把 { $file } 当作主文件。
test-driven = 我们像在线评测系统那样调用 { $method }(n)。
test-own-size = 你的程序不理会 N，所以按它自己的大小 N = { $n } 评判。要测试每种大小，请从命令行参数或标准输入读取 N。
test-reads-nothing = 你的程序似乎没有读取 N。N 会通过命令行参数和标准输入给出。
test-assumed = 我们假定它应当输出{ $expect ->
        [one] 一个解
        [count] 解的个数
       *[all] 全部的解
    }。如果不是，请说明题目的要求：--expect all、one 或 count。

## Verdicts

test-verdict =
    { $verdict ->
        [right] 正确
        [wrong] 错误
        [crashed] 崩溃
        [timeout] 超时
        [unreadable] 无法识别
       *[not-built] 未能构建
    }
test-capital-verdict = { test-verdict }
test-last-line = { test-capital-verdict }：{ $reason }。
test-last-line-at = { test-capital-verdict }：{ $reason }。

## Reasons. Each is part of a sentence.

test-passes = 从 N = { $first } 到 { $last }，{ $expect ->
        [one] 凡是有解的都输出了一个解
        [count] 解的个数都正确
       *[all] 都输出了全部的解
    }
test-passes-one = N = { $n } 时，{ $expect ->
        [one] 输出符合要求
        [count] 解的个数正确
       *[all] 输出了全部的解
    }
test-fails = N = { $n } 时，{ $reason }
test-ignores-size = { $reason }（程序不理会 N）
test-solutions =
    { $count ->
        [0] 无解
       *[other] { $count } 个解
    }
test-prints-nothing = 没有任何输出
test-same-everywhere = 没有给出答案，在有解的规模下也是如此
test-asks-again = 不接受这个 N，要求重新输入
test-finds-none = 没有找到任何解
test-wrong-count = 数出 { $said } 个，应为 { $due } 个
test-untried = 前三次运行都被强行终止，所以没有再试
test-exception = 程序因 { $error } 而结束
test-exit = 程序的退出状态是 { $status }
test-signal =
    { $kind ->
        [memory] 程序访问了不属于它的内存（段错误）
        [arithmetic] 程序除以零，或有其他算术错误
        [abort] 程序异常中止
       *[other] 程序被信号 { $signal } 终止
    }
test-out-of-time = 到了时间限制仍在运行
test-out-of-memory = 所用内存超过限制
test-too-much-output = 输出量超过限制
test-too-many-processes = 启动的进程或线程超过 { $most } 个

## One failure in full

test-smallest = 最小的出错情形是 N = { $n }。
test-it-printed = 它输出了：
test-it-printed-nothing = 它没有任何输出。
test-more-lines = ……还有 { $count } 行
test-due-none = N = { $n } 无解，所以不应输出棋盘。
test-due-zero = N = { $n } 无解，所以应当输出 0。
test-due-one = 应当输出一个解，例如：
test-due-count = 应当输出 { $total }。
test-due-all = 应当恰好输出 { $total } 个解，每个一次。
test-due-missing = 应当输出 { $total } 个解。缺少这一个：
test-due-some =
    应当输出{ $expect ->
        [one] 一个解
        [count] 解的个数
       *[all] 全部的解
    }。
test-error-output = 错误输出的末尾是：

## The mistake in the program

test-cause = 你的程序{ $deed }：在每种大小上，它的答案都与这个错误的结果完全一致。
test-cause-at-one-size = 你的程序{ $deed }：它的答案与这个错误的结果完全一致。
test-either-diagonal = 你的程序只检查了两条对角线中的一条：无论缺的是哪一条，结果都正是这些答案。两个皇后的“行 + 列”相同，或者“行 - 列”相同，都会互相攻击。
test-suspects = 我们不能确定原因。这些答案符合这样的程序：{ $deeds }。
test-or = { $one }，或者{ $other }
test-hint-tiny = 从 N = 4 起都正确。如果题目不要求更小的棋盘，请加上 --sizes 4..{ $last }。
test-hint-input = 它似乎在等待更多输入。它只会得到一行，就是 N。
test-hint-silent = 它在任何大小上都没有输出。搜索函数被调用了吗？答案被输出了吗？
test-hint-unreadable =
    { $expect ->
        [count] 我们能识别单独占一行的个数，或者“共 92 个解”这样的句子。
       *[all] 我们能识别用 Q 和点画出的棋盘，或者 [1, 3, 0, 2] 这样的列号列表。
    }
test-hint-object =
    它输出了 `{ $text }`。{ $kind ->
        [java-array] Java 直接输出数组时就是这样，不会显示其中的内容。请用 `Arrays.toString(board)`，二维数组请用 `Arrays.deepToString(board)`。
        [java-object] Java 直接输出对象时就是这样，不会显示其中的内容。请输出它的字段，或者给它的类加上 `toString` 方法。
        [python-function] Python 输出没有被调用的函数时就是这样。请在名字后面加上 ( ) 来调用它。
        [python-generator] Python 直接输出生成器之类的对象时就是这样，不会显示各个元素。请在外面套上 `list(...)`，或者用循环逐个输出。
        [python-object] Python 直接输出对象时就是这样，不会显示其中的内容。请输出它的字段，或者给它的类加上 `__repr__` 方法。
        [script-generator] JavaScript 直接输出生成器之类的对象时就是这样，不会显示各个元素。请在外面套上 `Array.from(...)`，或者用循环逐个输出。
        [script-object] JavaScript 这样输出对象或数组时，不会显示其中的内容。请用循环逐个输出，或者用 `JSON.stringify(...)`。
       *[pointer] 这看起来是一个地址，C 和 C++ 直接输出数组或指针时就是这样。请用循环逐个输出其中的元素。
    }
test-try-debug = 要找出第一个出错的步骤，请运行：{ $command }

## A class

test-class = 共 { $count } 个程序：{ $shares }。
test-share = { $count } 个{ $verdict }
test-and = { $one }，{ $other }
