// Arguments that come up at most tables, ready to be tried. The server gives the answers.

const red = (army, force = "", level = 1) => ({ owner: "red", army, force, level });
const blue = (force) => ({ owner: "blue", army: "", force, level: 1 });

export const EXAMPLES = [
  {
    question: "May my army take in the units that it is standing with?",
    stage: "a",
    provinces: { Harima: red("DBSGG", "PP"), Bizen: red("", "BPP") },
    focus: { piece: "red1" },
  },
  {
    question: "May it leave a garrison beside a provincial force?",
    stage: "a",
    provinces: { Kai: red("DBGPP", "P"), Suruga: red("", "P") },
    focus: { piece: "red1", target: "Suruga", picks: { "March to Suruga": "P" } },
  },
  {
    question: "After a win, may it attack again without moving in?",
    stage: "c",
    provinces: { Mino: red("DBSGP", "", 2), Owari: blue("P"), Hida: blue("P"), Mikawa: blue("PP") },
    tried: ["attack Owari with red1", "suppose a win"],
    focus: { piece: "red1", target: "Hida" },
  },
  {
    question: "May units split from an army in Phase D?",
    stage: "d",
    provinces: { Yamato: red("DBGPP", "P"), Kawachi: red("", "P") },
    focus: { piece: "red1", target: "Kii" },
  },
];
