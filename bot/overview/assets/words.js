const WORDS = {
  en: {
    title: "Replay of", subtitle: "What paddle-triage would have said when each issue was opened. Nothing was posted. Click a figure to see its issues.",
    otherLanguage: "中文", all: "All issues", diagnosed: "Diagnosed", asked: "Asked about", noted: "Given a notice", silent: "Left alone",
    byLabel: "By label", byMonth: "By month", byRule: "Hits for each rule", unexplained: "Unexplained errors",
    withdrawn: "Withdrawn by maintainers", comments: "Reports and proposed comments", previous: "Previous", next: "Next",
    filter: "Filter by number, text, rule or label", none: "None.", noComment: "The bot would stay silent.",
    noDates: "The input has no dates. Export createdAt to see this chart.", peak: "at most {0} a month",
    count: "{0}–{1} of {2}", more: "{0} rarer ones are in the JSON output.",
  },
  zh: {
    title: "历史回放：", subtitle: "假如每个 issue 创建时 paddle-triage 已启用，它会这样回复。没有发布任何内容。点击数字可查看对应的 issue。",
    otherLanguage: "English", all: "全部 issue", diagnosed: "给出诊断", asked: "请求补充信息", noted: "给出提示", silent: "未回复",
    byLabel: "按标签", byMonth: "按月份", byRule: "各规则命中次数", unexplained: "尚无规则解释的报错",
    withdrawn: "被维护者撤回", comments: "issue 与拟发布的回复", previous: "上一页", next: "下一页",
    filter: "按编号、内容、规则或标签筛选", none: "无。", noComment: "机器人不会回复。",
    noDates: "输入中没有日期。导出时加上 createdAt 即可显示此图。", peak: "单月最多 {0} 个",
    count: "第 {0}–{1} 个，共 {2} 个", more: "另有 {0} 个较少见的报错，见 JSON 输出。",
  },
};
