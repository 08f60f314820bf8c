//! The strings. Each entry needs every language, or it does not compile.

use super::Language;

macro_rules! strings {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        #[cfg(test)]
        impl Text {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        impl Language {
            pub const fn say(self, text: Text) -> &'static str {
                const TABLE: &[[&str; 2]] = &[$([$english, $chinese]),*];
                TABLE[text as usize][self as usize]
            }
        }
    };
}

strings! {
    // The first screen
    Title: "Snake", "贪吃蛇";
    Score: "Score", "得分";
    Level: "Level", "等级";
    Best: "Best", "最高分";
    BestSeconds: "Best (s)", "最快（秒）";
    OutOf: "Goal {0}", "目标 {0}";
    Menu: "Menu", "菜单";
    Dismiss: "Dismiss", "知道了";
    Close: "Close", "关闭";
    Board: "Board", "地图";
    Pad: "Direction pad", "方向键";
    Up: "Up", "上";
    Down: "Down", "下";
    Left: "Left", "左";
    Right: "Right", "右";
    Start: "Start", "开始";
    Pause: "Pause", "暂停";
    Resume: "Resume", "继续";
    Again: "Again", "再来";
    Steer: "Steer", "转向";
    StartOrPause: "Start, pause", "开始 / 暂停";
    Splits: "Splits", "分段用时";
    FoodCount: "{0} eaten", "{0} 个";

    // Ready, paused and ended
    Ready: "Ready", "准备";
    Playing: "Playing", "游戏中";
    KeysHint: "Arrows or WASD to start", "按方向键或 WASD 开始";
    TouchHint: "Swipe or press an arrow to start", "滑动屏幕或点方向键开始";
    Continue: "Continue", "继续";
    Loading: "Loading your game", "正在读档";
    Paused: "Paused", "暂停中";
    Restart: "Restart", "重新开始";
    PlayAgain: "Play again", "再来一局";
    GameOver: "Game over", "游戏结束";
    YouWon: "You won!", "通关啦！";
    Finished: "Finished!", "冲线！";
    Won: "A win!", "通关！";
    HitEdge: "Hit the wall", "撞墙了";
    HitWall: "Hit a maze wall", "撞上迷宫墙了";
    HitRock: "Hit a rock", "撞上石头了";
    HitBody: "Bit its own tail", "咬到自己了";
    HitSnake: "Hit the other snake", "撞上另一条蛇了";
    HitPiece: "Hit the {0}", "撞上{0}了";
    HighestWas: "You had {0} at your highest", "本局最高到过 {0} 分";
    GoalReached: "Goal reached", "达成目标";
    NoRoomLeft: "The board is full", "整张地图都填满了";
    MostlyFull: "Three quarters of the board is full", "占领了四分之三的地图";
    ScoreIs: "Score {0}", "得分 {0}";
    LevelIs: "Level {0}", "等级 {0}";
    NewBest: "New best!", "新记录！";
    Faster: "Your best, in less time!", "追平最高分，用时更短！";
    ShortOfBest: "{0} short of your best", "离最高分还差 {0} 分";
    LevelWithBest: "Level with your best", "追平了最高分";
    ShortOfGoal: "{0} of {1} eaten", "已吃 {0} / {1}";
    SoonerThanBest: "{0} s faster than your best", "比最快成绩快 {0} 秒";
    LaterThanBest: "{0} s off your best", "比最快成绩慢 {0} 秒";
    FutureDaily: "A day still to come keeps no best", "提前试玩，不计成绩";
    ChosenSeed: "A chosen seed sets no best", "指定了种子，不计成绩";
    TakenOver: "Taken over: not for the records", "中途接手，不计成绩";

    // Sharing
    Share: "Share", "分享";
    ReplayLink: "Replay link", "回放链接";
    Copied: "Copied to the clipboard", "已复制，发给好友吧";
    CopyByHand: "Copy this link to share the game", "复制链接，发给好友";
    SaveFile: "Save as a file", "保存为文件";
    Points: "score {0}", "{0} 分";
    ShareLine: "🐍 Snake, {0}: {1}. Can you beat it?", "🐍 贪吃蛇「{0}」我的成绩是 {1}，敢来挑战吗？";
    ShareStreakLine: "🐍 Snake, {0}: {1} 🔥 {2} days running. Can you beat it?", "🐍 贪吃蛇「{0}」我的成绩是 {1} 🔥 已连续打卡 {2} 天，敢来挑战吗？";
    ShareWatchedLine: "🐍 Snake, {0}: {1}. Watch this game!", "🐍 贪吃蛇「{0}」{1}，快来看这一局！";

    // Replays, races and the autopilot
    Replay: "Replay", "回放";
    ReplayEnded: "End of replay", "回放结束";
    PlayOwn: "New game", "我也来一局";
    Leave: "Back to my game", "返回我的对局";
    Position: "Step of the replay", "回放进度";
    StepBack: "One step back", "后退一步";
    StepForward: "One step forward", "前进一步";
    PlaybackSpeed: "Playback speed", "播放速度";
    Max: "Max", "最快";
    Watch: "Watch", "观看";
    RaceThisRun: "Race this run", "挑战这一局";
    RaceOf: "Race · {0}", "挑战 · {0}";
    RaceTarget: "Ghost to beat: {0}", "影子成绩：{0} 分";
    Ahead: "{0} s ahead", "领先 {0} 秒";
    Behind: "{0} s behind", "落后 {0} 秒";
    NeckAndNeck: "Neck and neck", "并驾齐驱";
    PastGhost: "Past the ghost", "已甩开影子";
    SplitAt: "{0} foods: {1}", "{0} 个：{1}";
    RaceWon: "You beat the ghost, {0} to {1}", "{0} 比 {1}，你赢了影子";
    RaceLost: "The ghost won, {1} to {0}", "{0} 比 {1}，影子赢了";
    RaceWonOnTime: "You beat the ghost on time", "你更快，赢了影子";
    RaceLostOnTime: "The ghost won on time", "影子更快，惜败";
    RaceTied: "A tie with the ghost", "和影子打平";
    Autopilot: "Autopilot", "AI 演示";
    AutopilotSure: "It will fill the board. Steer to take over.", "看 AI 填满地图，按方向键随时接手。";
    AutopilotUnsure: "It plays as well as it can. Steer to take over.", "AI 会尽力发挥，按方向键随时接手。";
    YouSteer: "You steer", "你已接手";
    ShowPath: "Show the planned path", "显示 AI 路线";
    WatchItWin: "Watch it win", "看 AI 通关";
    WatchItWinLine: "It fills the whole board", "一格不剩，填满地图";
    Daily: "Daily challenge", "每日挑战";
    DailyOf: "Daily {0}", "每日挑战 {0}";
    DailyLine: "The same game for everyone today", "每天一张图，大家同台比";
    Today: "Daily", "每日挑战";
    BestIs: "Best {0}", "最高分 {0}";
    Attempts: "Attempts {0}", "已挑战 {0} 次";
    Streak: "Streak {0}", "连续 {0} 天";

    // The gallery, and the custom page
    Game: "Play", "开玩";
    Unfinished: "Unfinished games", "继续上次的对局";
    Play: "Play", "开始游戏";
    Size12: "12×12", "12×12";
    Size15: "15×15", "15×15";
    Size20: "20×20", "20×20";
    Size30: "30×30", "30×30";
    Size40: "40×40", "40×40";
    Fit: "Fit", "铺满";
    Speed: "Speed", "速度";
    Gentle: "Gentle", "轻松";
    Levels: "Levels", "街机";
    Slow: "Slow", "慢速";
    Normal: "Normal", "中速";
    Fast: "Fast", "快速";
    Walls: "Walls", "围墙";
    NoWalls: "No walls", "可穿墙";
    Modes: "Modes", "玩法";
    Custom: "Custom", "自定义";
    Sprints: "Sprints", "竞速";
    Twists: "Twists", "趣味玩法";
    Classic: "Classic", "经典";
    ClassicLine: "Eat, grow, don’t crash", "越吃越长，别撞上";
    Arcade: "Arcade", "街机";
    ArcadeLine: "Ten levels, up to a blur", "十个等级，越吃越快";
    LittleOnes: "Little ones", "宝宝模式";
    LittleOnesLine: "Big, slow, and no dying", "格子大，速度慢，不会输";
    Sprint: "Sprint {0}", "竞速 {0}";
    Sprint25Line: "Eat 25, against the clock", "吃满 25 个，比谁更快";
    Sprint50Line: "Eat 50, and keep your nerve", "吃满 50 个，稳中求快";
    Sprint100Line: "Eat 100: the long race", "吃满 100 个，考验耐力";
    Maze: "Maze", "迷宫";
    Feast: "Feast", "大餐";
    FeastLine: "Five fruits, and stars to catch", "五个水果，还有星星";
    Portals: "Portals", "传送门";
    PortalsLine: "In here, out there", "这边进，那边出";
    Rocks: "Rocks", "落石";
    RocksLine: "They pile up as you eat", "越吃石头越多";
    Peaceful: "Peaceful", "休闲";
    PeacefulLine: "Nothing can hurt you", "撞到也没事，慢慢玩";
    NoMaze: "None", "无";
    Pillars: "Pillars", "石柱";
    Corners: "Corners", "四角";
    Windmill: "Windmill", "风车";
    Lanes: "Lanes", "赛道";
    Rooms: "Rooms", "九宫";
    Combs: "Combs", "梳齿";
    Rings: "Rings", "回廊";
    PillarsLine: "Weave round four blocks", "绕开四根柱子";
    CornersLine: "Mind the four nooks", "小心四个墙角";
    WindmillLine: "Dodge the four sails", "躲开四片风叶";
    LanesLine: "Pick a lane, and stay in it", "选好赛道，一冲到底";
    RoomsLine: "Nine rooms, narrow doors", "九个房间，门很窄";
    CombsLine: "In and out of the teeth", "在梳齿间穿进穿出";
    RingsLine: "Find the gate to get in", "找到缺口，钻进内圈";
    Foods: "Foods at once", "水果数量";
    Bonus: "Bonus stars", "奖励星星";
    MoreOptions: "More options", "更多选项";
    ExactSize: "Exact size", "地图大小";
    ExactSpeed: "Milliseconds a step", "每步耗时（毫秒）";
    StartLevel: "Starting level", "初始等级";
    TopLevel: "Top level", "最高等级";
    PerLevel: "Foods per level", "吃几个升一级";
    StartLength: "Starting length", "初始长度";
    RandomStart: "Random start", "随机出生点";
    Goal: "Foods to win", "目标数量";
    NoGoal: "None", "不限";
    Seed: "Seed", "种子";
    Automatic: "Auto", "自动";
    Fresh: "Random", "随机";
    Milliseconds: "{0} ms", "{0} 毫秒";

    // Twists: their names and rules, their pieces, and their cues
    Mixer: "Mixer", "混搭";
    Surprise: "Surprise", "随机混搭";
    PickAny: "Pick any twists", "想加什么就选什么";
    RuleOf: "{0}: {1}", "{0}：{1}";
    NotWith: "Not with {0}", "不能和“{0}”同时选";
    BonusLine: "Catch a star before it fades", "趁星星还在，快去吃";
    WallPiece: "wall", "墙";
    RockPiece: "rock", "石头";
    PortalPiece: "portal", "传送门";
    StarPiece: "star", "星星";
    Poison: "Poison", "毒果";
    PoisonLine: "A skull costs 2 points and 2 cells", "吃到骷髅果，扣 2 分、短 2 格";
    PoisonPiece: "poison", "毒果";
    Poisoned: "Poisoned", "中毒了";
    Keys: "Keys", "钥匙";
    KeysLine: "Fetch the key to open the box", "先拿钥匙，再开宝箱";
    BoxPiece: "box", "宝箱";
    KeyPiece: "key", "钥匙";
    Unlocked: "The box is open", "宝箱开了";
    Mirror: "Mirror", "双生";
    MirrorLine: "Your twin eats too, and can crash", "分身也能吃，也会撞";
    PivotPiece: "pivot", "中心柱";
    TwinAte: "Your twin ate", "分身吃到了";
    Gaps: "Gaps", "镂空";
    GapsLine: "Cross yourself at the gaps", "从身上的空隙穿过去";
    Crossed: "Through a gap", "穿过了空隙";
    Flip: "Flip", "掉头";
    FlipLine: "Eat, and your tail is your head", "每吃一个，头尾互换";
    FlipPiece: "tail", "尾巴";
    Flipped: "Head and tail changed places", "头尾互换了";
    Drift: "Drift", "飞果";
    DriftLine: "The fruit flies: head it off", "水果会飞，抄近路拦住它";
    WingsPiece: "flying food", "飞果";
    Caught: "Caught it", "抓到了";
    Crates: "Crates", "推箱子";
    CratesLine: "Push the crate to its mark", "把箱子推到标记上";
    CagePiece: "cage", "笼子";
    CratePiece: "crate", "箱子";
    MarkPiece: "mark", "标记";
    Pushed: "Pushed the crate", "推动了箱子";
    Delivered: "The cage is open", "笼子开了";
    CrateBroke: "That crate is lost. Here is another", "箱子报废，换了一个";
    Dark: "Dark", "摸黑";
    DarkLine: "Eat to keep your light wide", "吃得越快，看得越远";
    LightPiece: "light", "灯光";
    Dimmed: "The light is low", "灯光变暗了";
    Statues: "Statues", "石像";
    StatuesLine: "Each meal leaves you in stone", "每吃一个，留下一座石像";
    StonePiece: "statue", "石像";
    StatueSet: "A statue stays behind", "留下了石像";
    Shields: "Shields", "护盾";
    ShieldsLine: "Eat from the open side", "从没有盾的一面吃";
    ShieldPiece: "shield", "护盾";
    Disarmed: "Past the shield", "绕过了护盾";
    Wires: "Wires", "通电";
    WiresLine: "Lie on all the plugs at once", "用身体同时连上所有插座";
    FencePiece: "fence", "电网";
    PlugPiece: "plug", "插座";
    LivePlugPiece: "joined plug", "已连上的插座";
    PlugTouched: "On a plug", "连上一个插座";
    Connected: "The fence is down", "电网解除了";
    Nests: "Nests", "孵蛋";
    NestsLine: "Curl round an egg to hatch it", "绕着蛋盘一圈，孵出小蛇";
    EggPiece: "egg", "蛋";
    Hatched: "It hatched", "孵出来了";
    EggBroke: "The egg broke", "蛋碎了";

    // Versus
    Versus: "Versus", "对战";
    AgainstComputer: "Against the computer", "人机对战";
    AgainstComputerLine: "First to three rounds", "先赢三局者胜";
    TwoPlayers: "Two players", "双人对战";
    TwoPlayersLine: "Share one device", "一台设备，两人同玩";
    FreeForAll: "Free-for-all", "大乱斗";
    FreeForAllLine: "You and three rivals", "一人大战三个对手";
    People: "People", "玩家人数";
    Rivals: "Rivals", "电脑对手";
    Skill: "Their skill", "对手水平";
    Zero: "0", "0";
    One: "1", "1";
    Two: "2", "2";
    Three: "3", "3";
    EasySkill: "Easy", "简单";
    NormalSkill: "Normal", "普通";
    HardSkill: "Hard", "困难";
    ExpertSkill: "Expert", "大师";
    You: "You", "你";
    YouAsObject: "you", "你";
    BlueSnake: "Blue", "蓝蛇";
    OrangeSnake: "Orange", "橙蛇";
    PinkSnake: "Pink", "粉蛇";
    WhiteSnake: "White", "白蛇";
    RoundsWon: "Rounds won", "获胜局数";
    WinsOf: "{0} {1}", "{0} {1} 胜";
    YouTakeRound: "You take the round", "你赢下这一局";
    TakesRound: "{0} takes the round", "{0}赢下这一局";
    YouTakeMatch: "You win the match!", "你赢了比赛！";
    TakesMatch: "{0} wins the match", "{0}赢了比赛";
    Drawn: "A draw", "平局";
    RanInto: "Ran into {0}", "撞上了{0}";
    HeadOn: "Head-on with {0}", "和{0}迎头相撞";
    LongestWins: "The longest left wins", "场上最长的蛇获胜";
    EquallyLong: "The longest left are level", "场上最长的蛇一样长";
    HeadOnRule: "Head-on, the longer wins", "迎头相撞，长的一方获胜";
    NextRound: "Next round", "下一局";
    Rematch: "Rematch", "再战一场";
    SpaceHint: "Space to start", "按空格键开始";
    MiddleHint: "Press the middle key to start", "点中间的键开始";
    SecondPad: "Second player’s direction pad", "二号玩家的方向键";
    MatchesAgainst: "Matches against the computer", "人机对战战绩";
    WonAndLost: "Won {0}, lost {1}", "{0} 胜 {1} 负";

    // Records
    Records: "Records", "记录";
    Bests: "Bests", "最佳成绩";
    Dailies: "Dailies", "每日挑战";
    ShowMore: "Show more", "显示更多";
    RecentGames: "Recent games", "最近对局";
    RecentScores: "Recent scores", "近期得分";
    Earlier: "Month before", "上个月";
    Later: "Month after", "下个月";
    PlayThatDay: "Play this daily", "挑战这一天";
    Weekdays: "M T W T F S S", "一 二 三 四 五 六 日";
    Months: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", "1 2 3 4 5 6 7 8 9 10 11 12";
    MonthOf: "{0} {1}", "{1}年{0}月";
    DayOf: "{0} {1}", "{1}{0}日";
    GamesPlayed: "Games played: {0}", "已玩 {0} 局";
    NoGamesYet: "Play a game, and it will show up here.", "还没有记录，先来一局吧！";
    YourData: "Your data", "存档";
    DataLine: "Browsers can clear what a site stores, so keep a copy. Import also opens replay files.", "浏览器可能会清掉存档，记得导出备份。“导入”也能打开回放文件。";
    BeforeHomeScreen: "Added to the Home Screen, Snake starts with no records. Export them here, and import them there.", "添加到主屏幕后，贪吃蛇不会带上这里的记录。请在这里导出，再到那里导入。";
    OnHomeScreen: "On the Home Screen, Snake keeps records of its own. To bring yours, export them from Records in your browser, and import them from Records here.", "主屏幕上的贪吃蛇单独保存记录。要带上原有记录，请在浏览器的“记录”中导出，再到这里的“记录”中导入。";
    Export: "Export", "导出";
    Import: "Import", "导入";
    Imported: "Imported. Records in the file: {0}", "导入成功，共 {0} 条记录";
    SetAside: "Set the unreadable data aside and save again", "另存损坏的数据，恢复存档";

    // Settings
    Settings: "Settings", "设置";
    Theme: "Theme", "场景";
    Meadow: "Meadow", "草地";
    Night: "Night", "夜林";
    Beach: "Beach", "海滩";
    Desert: "Desert", "沙漠";
    Snow: "Snow", "雪山";
    Blossom: "Blossom", "桃源";
    Candy: "Candy", "糖果";
    Reef: "Reef", "海底";
    Volcano: "Volcano", "火山";
    Space: "Space", "太空";
    City: "Neon city", "霓虹";
    Lcd: "LCD", "掌机";
    Contrast: "Contrast", "高对比";
    Green: "Green", "翠绿";
    Lime: "Lime", "青柠";
    Teal: "Teal", "湖蓝";
    Ice: "Ice", "冰川";
    Blue: "Blue", "宝蓝";
    Purple: "Purple", "紫罗兰";
    Pink: "Pink", "樱粉";
    Coral: "Coral", "珊瑚";
    Tiger: "Tiger", "虎纹";
    Bee: "Bee", "蜜蜂";
    Cocoa: "Cocoa", "可可";
    Zebra: "Zebra", "斑马";
    Apple: "Apple", "苹果";
    Cherries: "Cherries", "樱桃";
    Strawberry: "Strawberry", "草莓";
    Orange: "Orange", "橙子";
    Grapes: "Grapes", "葡萄";
    Melon: "Melon", "西瓜";
    Fruit: "Fruit", "水果";
    Hidden: "Hidden", "隐藏";
    Skin: "Snake", "皮肤";
    Language: "Language", "语言";
    English: "English", "English";
    Chinese: "简体中文", "简体中文";
    PadSide: "Pad", "方向键";
    Centre: "Centre", "居中";
    Sound: "Sound", "音效";
    Vibration: "Vibration", "震动";
    Timer: "Timer and splits", "显示计时和分段";

    // Links and setups
    MustBe: "“{0}” must be {1}.", "“{0}”必须是{1}。";
    AllowedSize: "a width and a height such as 30x20, or one number, each from 4 to 64; or fit", "宽x高（如 30x20）或一个数字，范围 4 到 64；也可以填 fit";
    AllowedSwitch: "on or off", " on 或 off";
    AllowedSpeed: "gentle, levels, slow, normal, fast, or milliseconds from 20 to 1000", " gentle、levels、slow、normal、fast，或 20 到 1000 的毫秒数";
    AllowedRange: "a whole number from {0} to {1}", " {0} 到 {1} 的整数";
    AllowedPerLevel: "auto, or a whole number from 1 to 100", " auto，或 1 到 100 的整数";
    AllowedLength: "a whole number from 1 to half the cells, and at most 10 with a maze, portals or a second snake", " 1 到格子总数一半的整数，有迷宫、传送门或多条蛇时最多为 10";
    AllowedOneOf: "one of {0}", "以下之一：{0}";
    AllowedDaily: "today, or a date as YYYY-MM-DD", " today，或 YYYY-MM-DD 格式的日期";
    TopLevelTooLow: "“{0}” must be from the starting “{1}” ({2}) to 10.", "“{0}”必须在起始“{1}”（{2}）到 10 之间。";
    TooLong: "“{0}” must be from 1 to {1} here: half the cells, and at most 10 with a maze, portals or a second snake.", "此时“{0}”必须在 1 到 {1} 之间：不超过格子总数的一半，有迷宫、传送门或多条蛇时最多为 10。";
    GoalTooFar: "“{0}” must be from 1 to {1} here: the board has no room for more.", "此时“{0}”必须在 1 到 {1} 之间：地图装不下更长的蛇。";
    BoardTooSmall: "“{0}” {1} needs a “{3}” of at least {2}x{2}.", "“{0}”为 {1} 时，“{3}”至少要 {2}x{2}。";
    NoStart: "The snakes need more room to start: choose a larger “{0}” or a shorter “{1}”.", "蛇摆不下了：请加大“{0}”或减小“{1}”。";
    TooManySnakes: "“{0}” and “{1}” can be four snakes at most in all.", "“{0}”和“{1}”加起来最多四条蛇。";
    Clash: "“{0}” and “{1}” do not combine: turn one of them off.", "“{0}”和“{1}”不能同时开启，请关掉一个。";
    NoRoom: "“{0}” need more room: choose a larger “{1}” or a shorter “{2}”.", "“{0}”需要更多空间：请加大“{1}”或减小“{2}”。";

    // Replay codes
    CodeCutShort: "This replay is cut short. Ask for the whole link, or for the file.", "回放不完整，请让对方重发完整的链接或文件。";
    CodeAltered: "This replay was altered or damaged, so it cannot be played.", "回放已损坏或被改动，无法播放。";
    CodeNewer: "This replay comes from a newer version of Snake. Reload to update.", "这个回放来自新版本，刷新页面即可更新。";
    CodeTooLong: "This replay is too long: the limits are {0} characters and {1} steps.", "这个回放太长：上限是 {0} 个字符、{1} 步。";

    // Storage and files
    StorageUnavailable: "Storage is blocked or full, so nothing is being saved. You can still play, and export from Records.", "存储空间已满或被禁用，暂时无法存档。可以继续玩，并到“记录”里导出。";
    StorageUnreadable: "Some saved data cannot be read. It is left untouched, and nothing is saved over it. See Records.", "部分存档无法读取，已原样保留，不会被覆盖。详见“记录”。";
    StorageDamaged: "A damaged entry in your saved data cannot be read, and is left out. The rest is whole.", "有一条存档已损坏，已跳过，其余都完好。";
    GameTooLong: "This game has grown too long to save or share. Its score still counts.", "这一局太长，无法再存档或分享，得分依然有效。";
    PartialExport: "This export is not complete: it leaves out the saved data that cannot be read.", "导出不完整：不含无法读取的那部分存档。";
    NoRoomToImport: "Storage is blocked or full, so that file cannot be kept.", "存储被禁用或已满，无法保存这个文件的内容。";
    StorageNewer: "Your saved data comes from a newer version of Snake, and is left untouched. Reload to update.", "存档来自新版本，已原样保留。刷新页面即可更新。";
    NothingChanged: "{0} Nothing was changed.", "{0}存档没有变动。";
    FileUnreadable: "The browser could not read that file.", "浏览器无法读取这个文件。";
    FileTooLarge: "That file is too large: the limit is {0} MB.", "文件太大：上限是 {0} MB。";
    FileEmpty: "That file is empty.", "文件是空的。";
    FileNotJson: "That file is not a Snake export: it is not valid JSON, or it is cut short.", "这不是贪吃蛇的导出文件：它不是有效的 JSON，或者不完整。";
    FileForeign: "That file is JSON, but not a Snake export.", "这是 JSON 文件，但不是贪吃蛇的导出文件。";
    FileNewer: "That file comes from a newer version of Snake. Reload to update.", "这个文件来自新版本，刷新页面即可更新。";
    FileIncomplete: "That export has a missing field, or one of the wrong type.", "导出文件缺少字段，或字段类型不对。";
    FileBadSetup: "Entry {0} of that export has a setup that cannot be read.", "导出文件第 {0} 条的设置无法读取。";
    FileBadReplay: "Replay {0} of that export is damaged.", "导出文件中第 {0} 个回放已损坏。";
}
