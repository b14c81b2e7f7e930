## 课程。各个键和变量的含义见 en/lessons.ftl。

lesson-first-steps-title = 第一步
lesson-first-steps-1-task = 数字表示周围一圈有几颗{ -heart }。标出的 1 挨着一面旗，它的{ -heart }已经找到了。请翻开它旁边剩下的那一格。{ $how_to_open }
lesson-first-steps-1-moral = 这一格是安全的，还露出了新的数字。翻开所有安全的格子就能获胜。
lesson-first-steps-2-task = 标出的 1 只挨着一个没翻开的格子，那一格就是它的{ -heart }。请给它插旗。{ $how_to_flag }
lesson-first-steps-2-moral = 旗子帮你记住{ -heart }的位置，也能防止误点。
lesson-first-steps-3-task = 标出的 1 已经插够了旗，周围其余的格子都安全。用“双击”一次把它们全翻开。{ $how_to_chord }
lesson-first-steps-3-moral = 一步就翻开了{ $opened }。只要数字周围的旗插够了，就可以双击。
lesson-first-steps-4-task = 现在请翻开所有安全的格子。在这里走错也没关系。{ $how_to_get_hint }
lesson-first-steps-4-moral = 全部扫清了。规则就这么多，你可以去玩一局了。

lesson-all-mines-title = 一格不多
lesson-all-mines-1-task = 标出的 2 只挨着两个没翻开的格子。请给它的{ -heart }插旗。{ $how_to_flag }
lesson-all-mines-1-moral = 两颗{ -heart }，两个格子，没有别的可能。
lesson-all-mines-2-task = 找一个数字，它周围没翻开的格子刚好够数，然后插旗。
lesson-all-mines-2-moral = 没翻开的格子数正好等于数字时，它们全是{ -heart }。这就是最基本的“数数”。

lesson-all-safe-title = 已经找齐
lesson-all-safe-1-task = 标出的 1 已经挨着一面旗。请翻开它周围其余的格子。
lesson-all-safe-1-moral = 这个 1 已经有了{ -heart }，不会再有第二颗。
lesson-all-safe-2-task = 两面旗之间夹着一格。找出能证明它安全的数字，再翻开它。
lesson-all-safe-2-moral = 数字周围的旗插够了，其余的格子就都安全。这是“数数”的另一半。

lesson-subtracting-title = 先减去旗
lesson-subtracting-1-task = 标出的 3 已有两面旗，还差一颗{ -heart }。请给它插旗。
lesson-subtracting-1-moral = 3 减去 2 面旗还差 1，而格子只剩一个。
lesson-subtracting-2-task = 标出的 3 还差几颗{ -heart }？请给它们插旗。
lesson-subtracting-2-moral = 看数字时先减去旗，剩下的才是它还差的数。所有定式用的都是这个数。

lesson-one-one-title = 两个数字，一颗{ -heart }
lesson-one-one-1-task = 靠边那个标出的 1，{ -heart }在两格之中。旁边的 1 也挨着这两格，所以那也是它的{ -heart }。请翻开它的第三格。
lesson-one-one-1-moral = 你并不知道那颗{ -heart }在哪一格，也不需要知道。
lesson-one-one-2-task = 从上边开始，看这面竖墙旁的两个 1。请翻开它们能证明安全的那一格。
lesson-one-one-2-moral = 这就是 11定式：从边上数起，第三格是安全的。

lesson-one-two-title = 多出来的一颗
lesson-one-two-1-task = 标出的 1 和 2 共用两格，这两格最多只有一颗{ -heart }。请给 2 独有的那格插旗，再翻开 1 独有的那格。
lesson-one-two-1-moral = 2 必须从共用的两格里得到一颗{ -heart }，而这一颗正好满足了 1。
lesson-one-two-2-task = 这一对的方向相反。请插一面旗，翻开一格。
lesson-one-two-2-moral = 这就是 12定式：2 的外侧是{ -heart }，1 的外侧安全。

lesson-one-two-one-title = 三个一排
lesson-one-two-one-1-task = 标出的三个数字是两组 12定式，共用中间的 2。请把它们挨着的五格都解出来。
lesson-one-two-one-1-moral = 这就是 121定式：{ -heart }正对着两个 1，其余的格子都安全。

lesson-one-two-two-one-title = 四个一排
lesson-one-two-two-one-1-task = 把标出的四个数字从两头各看成一组 12定式。请把它们挨着的六格都解出来。
lesson-one-two-two-one-1-moral = 这就是 1221定式：{ -heart }正对着两个 2，其余的格子都安全。

lesson-reduction-title = 换了样子的定式
lesson-reduction-1-task = 标出的两个 2 都挨着那面旗，所以各差一颗{ -heart }。请翻开它们能证明安全的那一格。
lesson-reduction-1-moral = 减去旗以后，这个 22 就是 11定式。
lesson-reduction-2-task = 先从标出的 2 和 3 里减去旗，再插一面旗，翻开一格。
lesson-reduction-2-moral = 减去旗以后，这个 23 就是 12定式。
lesson-reduction-3-task = 标出的三个数字减去旗还剩多少？请解出它们的五格。
lesson-reduction-3-moral = 这个 232 就是 121定式。减去旗再认定式，叫作“化归”。

lesson-holes-title = 墙上的缺口
lesson-holes-1-task = 下面那个标出的 1，{ -heart }在缺口的左边或右边。缺口里的 1 也挨着这两格。请翻开它其余的格子。
lesson-holes-1-moral = 这叫“挖坑”。一次能推出三个安全格，常常可以一路挖下去。

lesson-triangles-title = 共用三格
lesson-triangles-1-task = 靠边那个标出的 1 有三格，旁边的 1 也挨着这三格。请翻开它其余的格子。
lesson-triangles-1-moral = 两个数字唯一的那颗{ -heart }就在共用的三格里。
lesson-triangles-2-task = 共用的三格里有一颗{ -heart }。标出的 4 其余的{ -heart }在哪里？
lesson-triangles-2-moral = 4 减 1 还差 3，正好剩三格。这种做法叫“减法”。

lesson-corners-title = 拐角
lesson-corners-1-task = 标出的两个 1 最多各给 3 一颗{ -heart }。请给角上的第三颗插旗，再翻开这两个 1 周围不挨着 3 的格子。
lesson-corners-1-moral = 这就是角131定式：角上是{ -heart }，两个 1 的外侧安全。
lesson-corners-2-task = 两侧的 2 至少各给中间的 2 一颗{ -heart }，它就满了。请翻开角上那格，再给两侧的 2 最外面的格子插旗。
lesson-corners-2-moral = 这就是角222定式：角上安全，两侧的 2 外面是{ -heart }。

lesson-chains-title = 一个传一个
lesson-chains-1-task = 靠边的 1 给了 2 一颗{ -heart }。2 的另一颗，在它和另一个 1 共用的格子里。请翻开那个 1 其余的格子。
lesson-chains-1-moral = 任何两个数字都不够，要三个连起来才行。
lesson-chains-2-task = 还是从边上开始。2 和 4 共用几颗{ -heart }？请给 4 其余的{ -heart }插旗。
lesson-chains-2-moral = 这叫“连续减法”：每个数字把结果传给下一个。

lesson-counting-title = 还剩几颗
lesson-counting-1-task = 全盘只剩一颗{ -heart }，而标出的 1 正需要它。请翻开不挨着它的格子。
lesson-counting-1-moral = 没有数字挨着那两格，是剩余的{ -heart }数证明了它们安全。
lesson-counting-2-task = 现在还剩三颗{ -heart }，标出的 1 只占一颗。请给其余的插旗。
lesson-counting-2-moral = 这叫“数雷”。残局要猜之前，先看看还剩几颗。

lesson-other-boards-title = 六边形与相连的边
lesson-other-boards-1-task = 六边形的格子有六个邻格。靠边那个标出的 1 只挨着一个没翻开的格子，请插旗，再看旁边的 1。
lesson-other-boards-1-moral = 不管什么棋盘，道理都一样，变的只是邻格。
lesson-other-boards-2-task = 这个棋盘的边是相连的，标出的两个 1 挨着最后一列。请给上面那个 1 的{ -heart }插旗，再看下面那个。
lesson-other-boards-2-moral = 边相连时，没有哪一格靠边，每一格的邻格都是齐的。

lesson-guessing-title = 没有把握的时候
lesson-guessing-1-task = 这里什么也推不出来。两个数字各有八格。请翻开风险最低的一格。
lesson-guessing-1-moral = 1 旁边的风险是八分之一，3 旁边是八分之三。
lesson-guessing-2-task = 还剩四颗{ -heart }，其中两颗属于这个 2。请翻开风险最低的一格。
lesson-guessing-2-moral = 2 旁边的风险是三分之二，别处只有十二分之二。最好的猜法有时远离数字。

lesson-coin-toss-title = 无从分辨
lesson-coin-toss-1-task = 两格里有一颗{ -heart }，而挨着其中一格的数字也都挨着另一格。请任选一格翻开。
lesson-coin-toss-1-moral = 这叫“死猜”。以后也不会有新线索，看到就早点猜。猜错不算失误。
