## 课程。各个键和变量的含义见 en/lessons.ftl。

lesson-first-steps-title = 第一步
lesson-first-steps-1-task = 数字表示周围一圈藏着几颗{ -heart }，斜角也算。标出的 1 已经找到了它那颗，就在旗子下面。所以它旁边剩下的那一格可以放心翻开。{ $how_to_open }
lesson-first-steps-1-moral = 安全！翻开所有安全的格子就赢了，翻到{ -heart }就输了。
lesson-first-steps-2-task = 标出的 1 周围只剩斜角那一格没翻开，{ -heart }一定在那里。给它插上旗吧。{ $how_to_flag }
lesson-first-steps-2-moral = 插了旗，就不会忘记这里有{ -heart }，也不会不小心点到。
lesson-first-steps-3-task = 标出的 1 已经插够了旗，周围其余的格子都安全，可以一起翻开。{ $how_to_chord }
lesson-first-steps-3-moral = 一步就翻开了{ $opened }。哪个数字的旗插够了，都可以这样做。
lesson-first-steps-4-task = 现在把安全的格子全翻开吧。上课不会输，放心试。{ $how_to_get_hint }
lesson-first-steps-4-moral = 全扫清了！规则就这么多，去玩一局吧。

lesson-all-mines-title = 一格不多
lesson-all-mines-1-task = 标出的 2 只挨着两个没翻开的格子。给它的{ -heart }插上旗。{ $how_to_flag }
lesson-all-mines-1-moral = 两颗{ -heart }，只有两格，当然是一格一颗。
lesson-all-mines-2-task = 找一个 3，它周围正好剩三格没翻开。给这三格插旗。
lesson-all-mines-2-moral = 数字是几，周围又正好剩几格，这几格就全是{ -heart }。

lesson-all-safe-title = 已经找齐
lesson-all-safe-1-task = 标出的 1 已经挨着一面旗了。把它周围其余的格子翻开。
lesson-all-safe-1-moral = 这个 1 已经有了{ -heart }，不会再有第二颗。
lesson-all-safe-2-task = 看两面旗中间那一格。哪个数字说明它是安全的？找到了就翻开它。
lesson-all-safe-2-moral = 一个数字的旗插够了，它周围其余的格子就都安全。

lesson-subtracting-title = 先减去旗
lesson-subtracting-1-task = 标出的 3 已经有两面旗，还缺一颗{ -heart }。找到它，插上旗。
lesson-subtracting-1-moral = 3 减去 2 面旗，还缺 1 颗，正好只剩一格。
lesson-subtracting-2-task = 标出的 3 还缺几颗{ -heart }？给它们插上旗。
lesson-subtracting-2-moral = 看数字，先减旗：3 旁边有一面旗，就只缺两颗了。

lesson-one-one-title = 两个数字，一颗{ -heart }
lesson-one-one-1-task = 靠边的 1 只挨着两格，{ -heart }就在其中。旁边的 1 也挨着这两格，用的是同一颗。翻开它的第三格。
lesson-one-one-1-moral = 那颗{ -heart }到底在哪一格？不知道也没关系。
lesson-one-one-2-task = 看最上面的两个 1。哪一格一定安全？翻开它。
lesson-one-one-2-moral = 这就是 11定式：从边上数起，第三格是安全的。

lesson-one-two-title = 多出来的一颗
lesson-one-two-1-task = 标出的 1 和 2 共用两格，里面最多只有一颗{ -heart }。所以先给 2 的第三格插旗，再翻开 1 的第三格。
lesson-one-two-1-moral = 2 的另一颗{ -heart }在共用的两格里，1 有这一颗就够了。
lesson-one-two-2-task = 这一对方向反过来了。插一面旗，再翻开一格。
lesson-one-two-2-moral = 这就是 12定式：2 的外侧是{ -heart }，1 的外侧安全。

lesson-one-two-one-title = 三个一排
lesson-one-two-one-1-task = 标出的三个数字，从两头看都是 12定式。上面那五格，该翻的翻开，该插的插旗。
lesson-one-two-one-1-moral = 这就是 121定式：{ -heart }正对着两个 1，其余的格子都安全。

lesson-one-two-two-one-title = 四个一排
lesson-one-two-two-one-1-task = 这四个数字从两头看也都是 12定式。上面那六格，该翻的翻开，该插的插旗。
lesson-one-two-two-one-1-moral = 这就是 1221定式：{ -heart }正对着两个 2，其余的格子都安全。

lesson-reduction-title = 换了样子的定式
lesson-reduction-1-task = 标出的两个 2 都挨着那面旗，所以各缺一颗{ -heart }。哪一格一定安全？翻开它。
lesson-reduction-1-moral = 减去旗以后，这个 22 就是 11定式。
lesson-reduction-2-task = 标出的 2 和 3 先各减去那面旗。然后插一面旗，翻开一格。
lesson-reduction-2-moral = 减去旗以后，这个 23 就是 12定式。
lesson-reduction-3-task = 标出的三个数字先各减去那面旗。上面那五格，该翻的翻开，该插的插旗。
lesson-reduction-3-moral = 这个 232 其实就是 121定式。很多定式都这样藏在旗子后面。

lesson-holes-title = 墙上的缺口
lesson-holes-1-task = 下面那个 1 的{ -heart }，不在缺口左边就在右边。缺口里的 1 用的也是这一颗。翻开它上面的三格。
lesson-holes-1-moral = 这叫“挖坑”。一下就有三格安全，常常能一路挖下去。

lesson-triangles-title = 共用三格
lesson-triangles-1-task = 靠边的 1 挨着三个没翻开的格子，旁边的 1 也挨着这三格。翻开第二个 1 其余的格子。
lesson-triangles-1-moral = 两个 1 用的是同一颗{ -heart }，就在那三格里。
lesson-triangles-2-task = 共用的三格里只有一颗{ -heart }。标出的 4 还缺三颗，给它们插上旗。
lesson-triangles-2-moral = 4 减 1 还缺 3 颗，正好剩三格。这叫“减法”。

lesson-corners-title = 拐角
lesson-corners-1-task = 3 和每个 1 最多共用一颗{ -heart }，第三颗只能在角上。给它插旗，再翻开只挨着 1 的那些格子。
lesson-corners-1-moral = 这就是角131定式：角上是{ -heart }，两个 1 的外侧安全。
lesson-corners-2-task = 中间的 2 和两侧的 2 各共用一颗{ -heart }，这就够了。翻开角上那格，再给两侧最远的那格插旗。
lesson-corners-2-moral = 这就是角222定式：角上安全，两侧的 2 外面是{ -heart }。

lesson-chains-title = 一个传一个
lesson-chains-1-task = 2 的一颗{ -heart }和靠边的 1 共用，另一颗就只能和另一个 1 共用。翻开那个 1 其余的格子。
lesson-chains-1-moral = 光看两个数字不够，要三个连起来看。
lesson-chains-2-task = 还是从边上看起。2 和 4 共用几颗{ -heart }？给 4 其余的{ -heart }插上旗。
lesson-chains-2-moral = 这叫“连续减法”：每个数字把结果传给下一个。

lesson-counting-title = 还剩几颗
lesson-counting-1-task = 全盘只剩一颗{ -heart }，它一定在标出的 1 旁边。翻开不挨着这个 1 的格子。
lesson-counting-1-moral = 那两格不挨着任何数字，数一数还剩几颗{ -heart }就知道了。
lesson-counting-2-task = 现在还剩三颗{ -heart }，标出的 1 旁边只有一颗。给另外两颗插上旗。
lesson-counting-2-moral = 这叫“数雷”。快扫完的时候，先看看还剩几颗，再决定要不要猜。

lesson-other-boards-title = 六边形与相连的边
lesson-other-boards-1-task = 六边形的格子挨着六格。靠边的 1 只剩一格没翻开，给它插旗，再看旁边的 1。
lesson-other-boards-1-moral = 不管什么棋盘，道理都一样，只是挨着的格子不同。
lesson-other-boards-2-task = 这个棋盘的边是连着的，所以标出的两个 1 挨着最右边一列。给上面那个 1 的{ -heart }插旗，再看下面那个。
lesson-other-boards-2-moral = 边连起来以后，每一格周围都是完整的一圈。

lesson-guessing-title = 没有把握的时候
lesson-guessing-1-task = 这里哪一格都说不准，只能猜。两个数字各挨着八格。挑最不容易翻到{ -heart }的一格翻开。
lesson-guessing-1-moral = 1 旁边的风险是八分之一，3 旁边是八分之三。
lesson-guessing-2-task = 还剩四颗{ -heart }，两颗在 2 旁边。挑最不容易翻到{ -heart }的一格翻开。
lesson-guessing-2-moral = 2 旁边的风险是三分之二，别处只有十二分之二。最好的猜法有时远离数字。

lesson-coin-toss-title = 无从分辨
lesson-coin-toss-1-task = 这两格里有一颗{ -heart }，可是哪个数字都分不出来。随便翻开一格吧。
lesson-coin-toss-1-moral = 这叫“死猜”。再等也不会有线索，不如早点猜。猜错了不怪你。
