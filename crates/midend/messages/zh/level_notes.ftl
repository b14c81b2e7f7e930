### The notes at the top of `levels.ron`, as the editor shows them. Their English is in that file.
### A phone has room for 32 columns, and a Chinese character takes two.

level-notes =
    // 想加自己的关卡，就照这两个
    // 例子写进下面的列表里：
    //
    // (name: "我的", width: 20,
    //   height: 12, mines: 35),
    // (name: "三条命",
    //   base: "Expert", lives: 3),
    //
    // 和自带关卡同名，就会替换它。
    //
    // 还可以写这些：
    // home: true（放到首页）
    // density: 18.5（密度，%）
    // start: Opening、Safe 或 Any
    //   （首格开一片、安全、随缘）
    // no_guess: true（无猜）
    // grade: Easy/Medium/Hard/Evil
    //   （推理难度）
    // guesses: Chance/Fair/Strict
    //   （靠运气、公平、严格）
    // last_flag_ends: true
    //   （插完旗就算赢）
    // grid: Hex（六边形）
    // wrap: true（对边相连）
    // shape: [".##.", "####"]
    // puzzle: ["oo#", "oo*"]
    //   （o 已翻开，# 安全，* 雷）
    // group: "分组标题"
    // description: "一句话简介"
    // names: {"{"}"en": "Mine"{"}"}
