//! The keys of the texts that take no values. Each file in `assets/languages` has them in snake case.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Text {
    // The first screen
    Title, Score, Level, Best, BestTime, Menu, Dismiss, Close, Board, Pad, Up, Down, Left, Right,
    Start, Pause, Resume, GetReady, Steer, StartOrPause, SpaceKey, UndoKey, Splits,

    // Ready, paused and ended
    Ready, Playing, KeysHint, TouchHint, Continue, ContinueOld, ContinueOther, Loading, Paused,
    Restart, PlayAgain, GameOver, YouWon, Finished, Won, HitEdge, HitWall, HitRock, HitBody,
    HitSnake, GoalReached, NoRoomLeft, MostlyFull, QuarterFull, NewBest, Faster, LevelWithBest, FutureDaily,
    ChosenSeed, TakenOver,

    // Sharing
    Share, ReplayLink, Copied, CopyByHand, SaveFile, CanYouBeatIt, Addressee, AddresseeAsObject, ShareWatchedFirst,

    // Replays, races and the autopilot
    Replay, ReplayEnded, WatchAgain, PlayOwn, Leave, Position, StepBack, StepForward,
    PlaybackSpeed, Max, Watch, RaceThisRun, Race, NeckAndNeck, TheGhost, TheGhostAsObject,
    Autopilot, AutopilotSure, AutopilotUnsure, YouSteer,
    ShowPath, WatchItWin, WatchItWinLine,

    // The daily
    Daily, DailyLine, Today, DailyGarden, DailyOrchard, DailyField, DailyPrairie, DailyNoWallsRule,
    DailyPortalsRule, DailyRocksRule, DailyLevelsRule, WatchedFirst,

    // Challenges and friends
    YourFriend, YourFriendAsObject, OwnRun, InvitationLine, RaceKeysHint, RaceTouchHint, YourName,
    NameOnChallenges, Friends, FriendsLine, AFriend, FriendsName,

    // The menu's first page, the modes and the mixer
    Game, Unfinished, Play, Size12, Size15, Size20, Size30, Size40, Fit, Speed, Gentle, Levels,
    Slow, Normal, Fast, Walls, NoWalls, Modes, Classic, ClassicLine,
    Arcade, ArcadeLine, LittleOnes, LittleOnesLine, Sprint, Sprint25Line, Sprint50Line,
    Sprint100Line, AllFoods, SprintAll, SprintBests, Maze, Feast, FeastLine, Portals, PortalsLine, Rocks, RocksLine, Peaceful,
    PeacefulLine, NoMaze, Pillars, Corners, Windmill, Lanes, Rooms, Combs, Rings, PillarsLine,
    CornersLine, WindmillLine, LanesLine, RoomsLine, CombsLine, RingsLine, Foods, Bonus,
    MoreOptions, ExactSize, ExactSpeed, StartLevel, TopLevel, PerLevel, StartLength, RandomStart,
    Goal, NoGoal, Seed, Automatic, Fresh, Back, Untried, VersusLine, ModesLine, ClearAll,
    TakeAway, ClickHint, TapHint, FiveMore,

    // Twists: their names and rules, their pieces, and their cues
    FirstTwists, ErrandTwists, HazardTwists, SnakeTwists, MatchWithTwists,
    Mixer, Mix, Surprise, PickAny, BonusLine, WallPiece, RockPiece, PortalPiece, StarPiece, Poison,
    PoisonLine, PoisonPiece, Poisoned, Keys, KeysLine, BoxPiece, KeyPiece, Unlocked, Mirror,
    MirrorLine, PivotPiece, TwinAte, Gaps, GapsLine, Crossed, Flip, FlipLine, FlipPiece, Flipped,
    Drift, DriftLine, WingsPiece, Caught, Crates, CratesLine, CagePiece, CratePiece, MarkPiece,
    Pushed, Delivered, CrateBroke, Dark, DarkLine, LightPiece, Dimmed, Statues, StatuesLine,
    StonePiece, StatueSet, Shields, ShieldsLine, ShieldPiece, Disarmed, Wires, WiresLine,
    FencePiece, PlugPiece, LivePlugPiece, PlugTouched, Connected, Nests, NestsLine, EggPiece,
    Hatched, EggBroke, Pairs, PairsLine, PairPiece, Carried, Magnet, MagnetLine, Pulled, Mines,
    MinesLine, MinePiece, FusePiece, MineLit, Blast, Burnt, Sleeve, SleeveLine, SleevePiece, Realms,
    RealmsLine, BlockPiece, PhantomPiece, Switched, Gates, GatesLine, GatePiece, GatePassed,
    GateShut, Arrows, ArrowsLine, ArrowUp, ArrowRight, ArrowDown, ArrowLeft, TurnsUp, TurnsRight,
    TurnsDown, TurnsLeft, Bridges, BridgesLine, BridgePiece, Bridged,

    // Bosses
    Barley, BarleyTaunt, Pinch, PinchTaunt, Yeti, YetiTaunt, Cinder, CinderTaunt, Nova, NovaTaunt,

    // Versus
    Versus, AgainstComputer, AgainstComputerLine, TwoPlayers, TwoPlayersLine, FreeForAll,
    FreeForAllLine, People, Rivals, Skill, Zero, One, Two, Three, EasySkill, NormalSkill,
    HardSkill, ExpertSkill, You, YouAsObject, RecordedPlayer, BlueSnake, OrangeSnake, PinkSnake,
    WhiteSnake, RoundsWon, YouTakeRound, YouTakeMatch, Drawn, MatchRule, StepsAreUp, LongestWins,
    EquallyLong, HeadOnRule, NextRound, Rematch, SpaceHint, MiddleHint, SecondPad, MatchesAgainst,

    // The arena
    Arena, ArenaLine, ArenaKeysHint, ArenaTouchHint, Boost, Length, TimeLeft, Ranking, CutOneOff,
    BackInAMoment, OneMinuteLeft, TenSecondsLeft, Fang, Waffle, Pip,
    Magpie, Dusty, Hook, Noodle, Fern, Rook, Tex, Mochi, Hunter, HunterLine, Greedy, GreedyLine,
    Timid, TimidLine, Scavenger, ScavengerLine, Cruiser, CruiserLine,

    // Step play, stages and puzzles
    ByStep, BestSteps, Undo, Undone, Spoilt, Hint, GoUp, GoRight, GoDown, GoLeft, NoWayOn, Journey,
    HowStagesOpen, Puzzles, WinRounds, NoRoundLost, Solved, Next,

    // Play without sight
    Guide, GuideLine, GuideIntro, GuideSetsPace, RunsInRealTime, HowToUndo, GuidedBoard, Describe,
    Pace, SlowBySound, Lesson, HearLeft, HearRight, HearAbove, HearBelow, HearCorner, HearDanger,
    HearSides, HearOverUnder, FoodPiece, OwnBody, OtherSnake, OtherHead, TwinWouldCrash, DeadEnd,
    Clear, NoWayThere, Here, Upwards, Rightwards, Downwards, Leftwards, FromAbove, FromRight,
    FromBelow, FromLeft, Comma, FullStop,

    // The editor
    Editor, Edit, UnnamedMap, MapName, Redo, Tools, WallTool, EraserTool, FoodTool, StartTool,
    PortalTool, HandTool, WallTip, EraserTip, FoodTip, StartTip, PortalTip, PortalsUsedUp, HandTip,
    EditorKeys, NoSymmetry, LeftAndRight, TopAndBottom, FourWays, HalfTurn, Zoom, Rules, Maps,
    Notation, Apply, Legend, Columns, Rows, Fewer, More, MyMaps, BeginFrom, BlankBoard, Delete,
    Duplicate, FromALink, DropTyped, MapLink, OpenCell,

    // What can be wrong with a map
    MapEmpty, MapNoHead, MapSecondHead, MapThirdEnd, MapLonePortal, MapFoodOutOfReach, MapShutIn,
    MapNoRoomForPartner, MapLopsided, PlacedFoodInMatch, MapCutShort, MapAltered, MapNewer,
    MapTooLong,

    // Medals, feats, things to wear and goals
    Prizes, PrizesLine, Nearest, Medals, Feats, Hats, Trails, NothingWorn, Wear, Worn, Done,
    FeatDone, BronzeMedal, SilverMedal, GoldMedal, GoForBronze, GoForSilver, GoForGold,
    BeginJourney, OnWithJourney, SolveAPuzzle, AnotherStar, TodaysDaily, BeatYourBest, WinAgain,
    FeatStage, FeatDaily, FeatPuzzle, FeatMatch, FeatFriend, FeatThreeStars, FeatSprint,
    FeatNoWalls, FeatByStep, FeatTwists, FeatMazes, FeatMap, FeatStreak, FeatArcade, FeatMix,
    FeatDark, FeatMirror, FeatFewestSteps, FeatRival, FeatMeadow, FeatDailyScore, FeatFreeForAll,
    FeatSmallest, FeatFast, FeatHard, FeatGold, FeatSpace, PartyHat, CapHat, FlowerHat, BowHat,
    ChefHat, CowboyHat, PirateHat, VikingHat, TopHat, WizardHat, ScholarHat, CrownHat, BubblesTrail,
    LeavesTrail, HeartsTrail, NotesTrail, RainbowTrail, SparksTrail, SnowTrail, FlamesTrail,

    // Records
    Records, Bests, Dailies, ShowMore, RecentGames, NotFinished, WasRestarted, WasWon, WasLost,
    RecentScores, Earlier, Later, PlayThatDay, NoGamesYet, YourData, DataLine, BeforeHomeScreen,
    OnHomeScreen, Export, Import, NothingNew, OnlyAsReplays, LanguageImported, SetAside,

    // Settings
    Settings, Theme, Meadow, Night, Beach, Desert, Snow, Blossom, Candy, Reef, Volcano, Space,
    City, Lcd, Contrast, Green, Lime, Teal, Ice, Blue, Purple, Pink, Coral, Tiger, Bee, Cocoa,
    Zebra, Apple, Cherries, Strawberry, Orange, Grapes, Melon, Fruit, Hidden, Skin, Language,
    PadSide, Centre, Sound, Music, Mute, FullScreen, Vibration, Timer,

    // Keys
    Keyboard, KeyboardLine, PressAKey, ResetKeys, ArrowsHint,

    // Links and setups
    AllowedSize, AllowedSwitch, AllowedSpeed, AllowedPerLevel, AllowedSides, AllowedLength,
    AllowedDaily,

    // Replay codes
    CodeCutShort, CodeAltered, CodeNewer,

    // Parts that load later
    Coming, NotLoaded,

    // Storage and files
    StorageUnavailable, NotSavedYet, StorageGetsCleared, StorageUnreadable, StorageDamaged,
    GameTooLong, PartialExport, NoRoomToImport, StorageNewer, FileUnreadable, FileEmpty,
    FileNotJson, FileForeign, FileNewer, FileIncomplete,
}
