var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// elsewhere:src/model/json
var compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField;
var init_json = __esm({
  "elsewhere:src/model/json"() {
    ({ compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField } = require("./engine.cjs")["src/model/json.ts"]());
  }
});

// elsewhere:src/schema/budget
var Budget;
var init_budget = __esm({
  "elsewhere:src/schema/budget"() {
    ({ Budget } = require("./rules.cjs")["src/schema/budget.ts"]());
  }
});

// src/schema/diff/edit.ts
function apart(site, when, values, pair) {
  const { terms } = site;
  const chosen = pair ? pair.readings[when].written(pair[when]) : terms.always;
  return terms.and([values, chosen, site[when].written, site[opposite(when)].accepted.not]);
}
var opposite, both;
var init_edit = __esm({
  "src/schema/diff/edit.ts"() {
    opposite = (when) => when === "before" ? "after" : "before";
    both = (make) => ({ before: make("before"), after: make("after") });
  }
});

// elsewhere:src/schema/path
var itemPath, optionPath, propertyPath;
var init_path = __esm({
  "elsewhere:src/schema/path"() {
    ({ itemPath, optionPath, propertyPath } = require("./rules.cjs")["src/schema/path.ts"]());
  }
});

// src/schema/scheduler.ts
var SHARED_STEPS, OWN_STEPS, ALL_STEPS, Scheduler;
var init_scheduler = __esm({
  "src/schema/scheduler.ts"() {
    SHARED_STEPS = 2e6;
    OWN_STEPS = 3e4;
    ALL_STEPS = 6e6;
    Scheduler = class {
      /** `mostSteps` is the most that one task may take. Every limit also gets the budget's allowance. */
      constructor(budget, mostSteps) {
        this.budget = budget;
        this.mostSteps = mostSteps;
        this.#start = budget.spent;
      }
      budget;
      mostSteps;
      #start;
      get #used() {
        return this.budget.spent - this.#start - this.budget.allowance;
      }
      get isExhausted() {
        return this.#used > ALL_STEPS;
      }
      /** What `task` returns, or `undefined` if it ran out of steps. */
      run(task) {
        if (this.isExhausted) return void 0;
        return this.budget.attempt(this.#used < SHARED_STEPS ? this.mostSteps : OWN_STEPS, task, void 0);
      }
    };
  }
});

// elsewhere:src/schema/validate
var validator;
var init_validate = __esm({
  "elsewhere:src/schema/validate"() {
    ({ validator } = require("./rules.cjs")["src/schema/validate.ts"]());
  }
});

// elsewhere:src/schema/memo
var remember;
var init_memo = __esm({
  "elsewhere:src/schema/memo"() {
    ({ remember } = require("./rules.cjs")["src/schema/memo.ts"]());
  }
});

// elsewhere:src/model/deprecation
var isDeprecated, saysDeprecated;
var init_deprecation = __esm({
  "elsewhere:src/model/deprecation"() {
    ({ isDeprecated, saysDeprecated } = require("./rules.cjs")["src/model/deprecation.ts"]());
  }
});

// src/schema/diff/pairing.ts
function match(items, score) {
  const ranked = items.before.flatMap((before) => items.after.map((after) => ({ before, after, score: score({ before, after }) }))).filter((pair) => pair.score >= 1).sort((a, b) => b.score - a.score);
  const left = both((when) => new Set(items[when]));
  const pairs = ranked.filter(
    ({ before, after }) => left.after.has(after) && left.before.delete(before) && left.after.delete(after)
  );
  const places = new Map(items.before.map((item, place) => [item, place]));
  pairs.sort((a, b) => (places.get(a.before) ?? 0) - (places.get(b.before) ?? 0));
  return { pairs, ...both((when) => [...left[when]]) };
}
function overlap(before, after) {
  let shared = 0;
  for (const item of before) if (after.has(item)) shared++;
  return shared && shared / (before.size + after.size - shared);
}
function listsOf(option, reading) {
  const text = (value) => typeof value === "string" ? value : stableText(value);
  const lists = option.keys("properties").flatMap((name) => {
    const [only, ...others] = reading.property(option, name).options;
    return only?.listed && !others.length ? [[name, only.listed.map(text)]] : [];
  });
  return new Map(lists);
}
function labelsOf(options, reading) {
  if (options.length < 2) return /* @__PURE__ */ new Map();
  const tags = options.map(
    (option) => [...listsOf(option, reading)].flatMap(([name, values]) => values.length === 1 ? `${name}=${values.join()}` : [])
  );
  const uses = /* @__PURE__ */ new Map();
  for (const tag of tags.flat()) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  return new Map(options.map((option, index) => [option, tags[index]?.find((tag) => uses.get(tag) === 1)]));
}
function matchOptions(kind, options, readings) {
  if (options.before.length * options.after.length <= MOST_SCORED_PAIRS) return matchByScore(kind, options, readings);
  const byValue = new Map(
    options.after.flatMap((option) => option.listed ? [[stableText(option.listed), option]] : [])
  );
  const taken = /* @__PURE__ */ new Set();
  const constants = options.before.flatMap((before) => {
    const after = before.listed && byValue.get(stableText(before.listed));
    if (!after || taken.has(after)) return [];
    taken.add(before).add(after);
    return [{ before, after }];
  });
  const others = matchByScore(
    kind,
    both((when) => options[when].filter(({ listed: listed2 }) => !listed2)),
    readings
  );
  const unpaired = both((when) => [
    ...others[when],
    ...options[when].filter((option) => option.listed && !taken.has(option))
  ]);
  return { pairs: [...constants, ...others.pairs], ...unpaired };
}
function matchByScore(kind, options, readings) {
  const [before, after] = [options.before[0], options.after[0]];
  if (before && after && options.before.length + options.after.length === 2)
    return { pairs: [{ before, after }], before: [], after: [] };
  readings.before.terms.budget.spend(options.before.length * options.after.length * 3);
  const profiles = both((when) => options[when].map((option) => profileOf(option, readings[when])));
  const hasGrown = options.after.length > options.before.length;
  const matched = match(profiles, ({ before: before2, after: after2 }) => {
    let score = 1 + (before2.term === after2.term ? 10 : 0);
    for (const [name, values] of after2.lists) {
      const old = before2.lists.get(name);
      if (!old || values.length > 1) continue;
      if (old.length === 1 ? old[0] !== values[0] : hasGrown) return 0;
      score++;
    }
    const likeness = overlap(before2.traits, after2.traits);
    return kind === "object" && !likeness && before2.traits.size + after2.traits.size > 0 ? 0 : score + likeness;
  });
  return {
    pairs: matched.pairs.map((pair) => both((when) => pair[when].option)),
    ...both((when) => matched[when].map(({ option }) => option))
  };
}
function matchRenames(properties) {
  if (!properties.before.length || !properties.after.length) return { ...properties, pairs: [] };
  const isSole = properties.before.length === 1 && properties.after.length === 1;
  const profiles = both(
    (when) => properties[when].map((property) => {
      const words = wordsOf(property.name);
      const prose = wordsOf(stableText(noteAt(property.place, "description") ?? ""));
      return {
        ...property,
        kinds: new Set(property.place.options.flatMap((option) => option.kinds.filter((kind) => kind !== "null"))),
        letters: words.join(""),
        words: new Set(words),
        prose: new Set(prose),
        opening: prose.length >= 5 && prose.slice(0, 5).join()
      };
    })
  );
  return match(profiles, ({ before, after }) => {
    if (before.letters && before.letters === after.letters) return 10;
    if (!overlap(before.kinds, after.kinds)) return 0;
    const clues = [
      [overlap(before.words, after.words), 1.3],
      [overlap(before.prose, after.prose), 1.5],
      [before.opening !== false && before.opening === after.opening, 0.6],
      [before.required && after.required, isSole ? 0.65 : 0.3],
      [isSole && before.required === after.required, 0.2],
      [!before.prose.size && !after.prose.size, 0.2]
    ];
    return clues.reduce((sum, [holds, weight]) => sum + Number(holds) * weight, 0);
  });
}
var MOST_SCORED_PAIRS, profileOf, wordsOf, noteAt;
var init_pairing = __esm({
  "src/schema/diff/pairing.ts"() {
    init_json();
    init_edit();
    MOST_SCORED_PAIRS = 1e4;
    profileOf = (option, reading) => ({
      option,
      term: reading.accepting.all(option.schemas.slice(-1)),
      lists: listsOf(option, reading),
      traits: /* @__PURE__ */ new Set([
        ...option.keys("properties").map((name) => `.${name}`),
        ...option.required.map((name) => `!${name}`),
        ...option.listed?.map(stableText) ?? [],
        ...option.parts.slice(1).flatMap((part) => ["format", "title", "$ref"].flatMap((key) => textField(part, key) ?? []))
      ])
    });
    wordsOf = (text) => text.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.map((word) => word.replace(/s$/, "")) ?? [];
    noteAt = ({ options }, keyword) => field(options[0]?.owner([keyword]), keyword);
  }
});

// src/schema/diff/properties.ts
function isDeprecated2({ options }) {
  const isMarked = (option) => {
    const note = (keyword) => noteAt({ options: [option] }, keyword);
    const description = note("description");
    const about = { level: "member", members: option.keys("properties") };
    return note("deprecated") === true || typeof description === "string" && saysDeprecated(description, about);
  };
  const nonNull = options.filter(({ kinds }) => kinds.join() !== "null");
  return options.length > 0 && (nonNull.length ? nonNull : options).every(isMarked);
}
function propertyEdits(pair, elsewhere) {
  const declared = (option) => option.keys("properties", option.declaring);
  const names = both((when) => [.../* @__PURE__ */ new Set([...namesOf(pair[when]), ...declared(pair[when])])]);
  const own = both((when) => {
    const other = opposite(when);
    const known = /* @__PURE__ */ new Set([...names[other], ...elsewhere[other].flatMap(declared)]);
    return names[when].filter((name) => !known.has(name)).map((name) => propertyOf(pair, when, name));
  });
  const candidates = own.before.length * own.after.length;
  const seeksRenames = candidates <= MOST_CANDIDATES;
  if (seeksRenames) pair.readings.before.terms.budget.spend(candidates * 5);
  const { pairs: renamed, before: removed2, after: added } = seeksRenames ? matchRenames(own) : { ...own, pairs: [] };
  const moved = new Set([...own.before, ...own.after].map(({ name }) => name));
  const required2 = both((when) => new Set(pair[when].required));
  const switched = [.../* @__PURE__ */ new Set([...required2.before, ...required2.after])].filter((name) => !moved.has(name) && required2.before.has(name) !== required2.after.has(name)).map((name) => propertyOf(pair, "after", name));
  const holders = removed2.length ? holdersOf(added) : void 0;
  const gone = ({ name, required: required3, place }) => ({ is: "removed", name, required: required3, deprecated: isDeprecated2(place) });
  const wanted = ({ required: required3, place }) => ({ required: required3, hasDefault: noteAt(place, "default") !== void 0 });
  return [
    ...renamed.map(
      ({ before, after }) => edit(pair, { ...gone(before), renamedTo: after.name }, before.name, after.name)
    ),
    ...removed2.map(
      (property) => edit(pair, { ...gone(property), renamedTo: holders?.get(property.name) }, property.name)
    ),
    ...added.map((property) => edit(pair, { is: "added", ...wanted(property) }, property.name)),
    ...switched.map((property) => edit(pair, { is: "required", ...wanted(property) }, property.name))
  ];
}
function edit(pair, change, name, newName = name) {
  const { terms } = pair.readings.before;
  const only = both((when) => {
    const [mine, theirs] = when === "before" ? [name, newName] : [newName, name];
    const [here, there] = [propertyOf(pair, when, mine), propertyOf(pair, opposite(when), mine)];
    const lacking = pair[opposite(when)].requires(theirs) ? terms.when("object", terms.property(theirs)).not : terms.never;
    const refused = terms.property(mine, terms.and([here.place.written, there.place.accepted.not]));
    if (change.is === "required") return lacking;
    return terms.and([mine === theirs ? terms.always : terms.property(mine), terms.or([lacking, refused])]);
  });
  const declares = (when) => pair[when].parts.find((part) => field(part.properties, name) !== void 0);
  const owners = both((when) => declares(when) ?? pair[when].owner(["properties", "required"]));
  return { change, site: pair.site, path: propertyPath(pair.path, name), only, owners, name, pair };
}
function stanceEdits(pair) {
  const { site, path, readings } = pair;
  const { terms } = readings.before;
  const stances = both((when) => readings[when].stance(pair[when]));
  const limitsOthers = readings.after.otherProperties(pair.after).accepted !== terms.always;
  const isEdited = stances.before === "open" ? stances.after === "closed" || limitsOthers : [stances.before, stances.after].includes("closed");
  if (!isEdited || stances.before === stances.after) return [];
  const only = both((when) => {
    const other = opposite(when);
    const refused = readings[other].otherProperties(pair[other]).accepted.not;
    return stances[other] === "closed" ? terms.entry(undeclaredKeys(pair), refused) : terms.never;
  });
  const owners = both((when) => pair[when].owner(["additionalProperties", "unevaluatedProperties", "type"]));
  return [
    {
      change: { is: "others", declaresNothing: !namesOf(pair.after).length, ...stances },
      site,
      path,
      only,
      owners,
      pair
    }
  ];
}
function undeclaredKeys(pair) {
  const declared = both((when) => pair.readings[when].strict.declaredKeys(pair[when].parts));
  return pair.readings.before.terms.or([declared.before, declared.after]).not;
}
var MOST_CANDIDATES, namesOf, holdersOf, propertyOf;
var init_properties = __esm({
  "src/schema/diff/properties.ts"() {
    init_deprecation();
    init_json();
    init_path();
    init_edit();
    init_pairing();
    MOST_CANDIDATES = 1e5;
    namesOf = (option) => [.../* @__PURE__ */ new Set([...option.keys("properties"), ...option.required])];
    holdersOf = (added) => new Map(
      added.toReversed().flatMap(
        (holder) => holder.place.options.flatMap((option) => option.keys("properties")).map((name) => [name, propertyPath(holder.name, name)])
      )
    );
    propertyOf = (pair, when, name) => ({
      name,
      place: pair.readings[when].property(pair[when], name),
      required: pair[when].requires(name)
    });
  }
});

// src/schema/diff/fold.ts
function foldOptions(differences2, { path, optionPaths }) {
  const groups = /* @__PURE__ */ new Map();
  const folded = /* @__PURE__ */ new Map();
  for (const difference of differences2) {
    const prefix = optionPaths.find((optionPath2) => difference.path.startsWith(optionPath2));
    if (prefix === void 0) continue;
    const { change, harm, eases } = difference;
    const rest = difference.path.slice(prefix.length);
    const group = remember(groups, JSON.stringify([rest, change, eases, Object.keys(harm ?? {})]), () => []);
    group.push(difference);
    const [first, ...others] = group;
    if (!first || new Set(group.map((member) => member.path)).size < optionPaths.length) continue;
    folded.set(first, [{ ...first, path: path ? path + rest : rest.replace(/^\./, ""), definition: void 0 }]);
    for (const other of others) folded.set(other, []);
  }
  return differences2.flatMap((difference) => folded.get(difference) ?? difference);
}
function foldEmptied(root, edits) {
  const { options } = root.after;
  const declares = (option) => option.required.length + option.keys("properties", option.declaring).length > 0;
  const isEmpty = options.length > 0 && options.every((option) => option.isLegible && !declares(option));
  if (!isEmpty || !root.before.options.some(({ required: required2 }) => required2.length)) return edits;
  const change = { is: "emptied", names: [...new Set(root.before.options.flatMap(namesOf))] };
  const emptied = { change, site: root, path: "", only: both(() => root.terms.always), owners: both(() => void 0) };
  return [emptied, ...edits.filter(({ change: change2 }) => change2.is === "note")];
}
var init_fold = __esm({
  "src/schema/diff/fold.ts"() {
    init_memo();
    init_edit();
    init_properties();
  }
});

// elsewhere:src/schema/keywords
var ASSERTIONS, DEFINITIONS, HOLDING, IN_PLACE, LAYOUT, NESTED, dialectOf, isFalse, isSchema, subschemas, widthOf;
var init_keywords = __esm({
  "elsewhere:src/schema/keywords"() {
    ({ ASSERTIONS, DEFINITIONS, HOLDING, IN_PLACE, LAYOUT, NESTED, dialectOf, isFalse, isSchema, subschemas, widthOf } = require("./rules.cjs")["src/schema/keywords.ts"]());
  }
});

// src/schema/diff/notes.ts
function differing(notes) {
  const key = ({ keyword, value }) => stableText([keyword, value]);
  const known = both((when) => new Set(notes[when].map(key)));
  const own = both((when) => notes[when].filter((note) => !known[opposite(when)].has(key(note))));
  return [...new Set([...own.before, ...own.after].map(({ keyword }) => keyword))].map((keyword) => {
    const found = both((when) => [...own[when], ...notes[when]].find((note) => note.keyword === keyword));
    return { ...found, change: { is: "note", keyword, ...both((when) => found[when]?.value) } };
  });
}
function noteEdits(pair) {
  const { site, readings } = pair;
  const notes = both(
    (when) => notesOf(pair[when].parts, readings[when].document).filter(
      ({ keyword, value }) => keyword !== "default" || sameJson(value, field(pair[when].owner([keyword]), keyword))
    )
  );
  return differing(notes).map(({ change, ...found }) => {
    const owners = both((when2) => found[when2]?.owner);
    const when = owners.after ? "after" : "before";
    const isOnAll = site[when].options.every(({ parts }) => parts.some((part) => part === owners[when]));
    const path = isOnAll ? site.path : pair.path;
    return { change, site, path, owners, only: both(() => readings.before.terms.never) };
  });
}
var notesOf, unmapped, strayNotes;
var init_notes = __esm({
  "src/schema/diff/notes.ts"() {
    init_json();
    init_keywords();
    init_edit();
    notesOf = (nodes, { dialect }) => nodes.flatMap(
      (owner) => Object.entries(owner).filter(([keyword]) => !ASSERTIONS[dialect].has(keyword) && !LAYOUT.includes(keyword)).filter(([keyword, value]) => keyword !== "default" || value !== null).map(([keyword, value]) => ({ owner, keyword, value: keyword === "discriminator" ? unmapped(value) : value }))
    );
    unmapped = (value) => isObject(value) ? omit(value, ["mapping"]) : value;
    strayNotes = (documents) => differing(both((when) => notesOf(documents[when].used(), documents[when]))).map(({ change, ...found }) => {
      const paths = both((when) => found[when] && documents[when].pathOf(found[when].owner));
      return { change, path: paths.after ?? paths.before ?? "" };
    });
  }
});

// src/schema/diff/independence.ts
var LINKING, linksProperties, isPlainObject, hasIndependentProperties;
var init_independence = __esm({
  "src/schema/diff/independence.ts"() {
    LINKING = /^(anyOf|oneOf|not|if|enum|const|depend\w+|propertyNames|(max|pattern|unevaluated)Properties|\$\w+Ref)$/;
    linksProperties = (part) => Object.keys(part).some((keyword) => LINKING.test(keyword));
    isPlainObject = ({ options }) => options.length === 1 && options.every(({ isLegible, parts }) => isLegible && !parts.some(linksProperties));
    hasIndependentProperties = (site) => site.isIndependent && isPlainObject(site.before) && isPlainObject(site.after);
  }
});

// src/schema/diff/prove.ts
var LOCAL_STEPS, declaresOptional, Prover;
var init_prove = __esm({
  "src/schema/diff/prove.ts"() {
    init_scheduler();
    init_edit();
    init_independence();
    LOCAL_STEPS = 5e3;
    declaresOptional = ({ change }, when) => change.is === (when === "before" ? "added" : "removed") && !change.required;
    Prover = class {
      constructor(solver, root, validators) {
        this.solver = solver;
        this.root = root;
        this.validators = validators;
      }
      solver;
      root;
      validators;
      #examples = /* @__PURE__ */ new Map();
      /** A whole value, written for one version, that the other refuses at the edit. `undefined` proves there is none. */
      search(edit2, when) {
        const { site, only, pair } = edit2;
        if (only[when] === site.terms.never || site.before.accepted === site.after.accepted) return void 0;
        const inner = this.solver.find(() => apart(site, when, only[when], pair));
        const whole = inner && this.solver.find(() => site.embed(apart(site, when, only[when], pair), when));
        return whole && { inner, whole };
      }
      prove(edit2, when) {
        const found = this.search(edit2, when);
        if (!found) return void 0;
        const { value, doubt } = found.whole;
        if (value === void 0) {
          const part2 = this.#independentPart(edit2);
          return part2 === void 0 ? { doubt: doubt ?? { problem: "too-complex" } } : { partialWitness: part2 };
        }
        const verdicts = [this.validators[when](value), this.validators[opposite(when)](value)];
        if (verdicts[0] === true && verdicts[1] === false) return { witness: value };
        const isDefeated = doubt ? this.#isBeside(doubt, value, when) : verdicts[0] !== false && verdicts[1] !== true;
        const part = isDefeated ? this.#part(edit2, when, found.inner) : void 0;
        return part === void 0 ? { doubt: doubt ?? { problem: "unconfirmed" } } : { partialWitness: part };
      }
      /** A value that shows the edit at its own place, if a short search finds one. The rest of the schema is not read. */
      #localExample({ site, only, pair, name }, when) {
        const { terms } = site;
        if (only[when] === terms.never) return void 0;
        const goal = () => name === void 0 ? apart(site, when, only[when], pair) : terms.and([terms.kind("object"), only[when]]);
        const search = () => {
          terms.budget.cutTo(LOCAL_STEPS);
          return this.solver.find(goal);
        };
        const answer = terms.budget.attempt(LOCAL_STEPS, search, void 0);
        return answer?.doubt ? void 0 : answer?.value;
      }
      /** Where a sibling is too complex to build a whole value, an edit that no sibling can affect is shown on its own. */
      #independentPart(edit2) {
        const { site, name } = edit2;
        const isIndependent = name === void 0 ? site.isIndependent : hasIndependentProperties(site);
        return isIndependent ? this.#examples.get(edit2) : void 0;
      }
      /** Searches each edit on its own, and puts first those that show a break there. */
      likelyBreaksFirst(edits, when) {
        const scheduler = new Scheduler(this.solver.terms.budget, LOCAL_STEPS);
        for (const edit2 of edits) {
          const example = declaresOptional(edit2, when) ? void 0 : scheduler.run(() => this.#localExample(edit2, when));
          if (example !== void 0) this.#examples.set(edit2, example);
        }
        const rank = (edit2) => this.#examples.has(edit2) ? 0 : edit2.only[when] === edit2.site.terms.never ? 1 : 2;
        return edits.toSorted((a, b) => rank(a) - rank(b));
      }
      /** Whether the value is surely refused, and all that is in doubt is whether some other part of it is right. */
      #isBeside(doubt, value, when) {
        const isLocal = doubt.keyword === "pattern" || !["unsupported", "too-complex"].includes(doubt.problem);
        const isRefused = () => this.solver.holds(this.root[opposite(when)].accepted, value) === false;
        return isLocal && this.solver.terms.budget.attempt(Infinity, isRefused, false);
      }
      /** For an edit to an object's properties, the object may have to do without its other ones. */
      #part({ name, only, site }, when, inner) {
        const alone = () => site.terms.and([site.terms.kind("object"), only[when]]);
        const answer = inner.doubt && name !== void 0 ? this.solver.find(alone) : inner;
        return answer?.doubt ? void 0 : answer?.value;
      }
    };
  }
});

// src/schema/diff/judge.ts
function mark(site, marked) {
  if (marked.has(site)) return;
  marked.add(site);
  for (const holder of site.holders) mark(holder, marked);
}
var STEPS_AFTER_A_BREAK, standsAlone, Judge;
var init_judge = __esm({
  "src/schema/diff/judge.ts"() {
    init_path();
    init_scheduler();
    init_validate();
    init_edit();
    init_fold();
    init_notes();
    init_prove();
    STEPS_AFTER_A_BREAK = 2e6;
    standsAlone = (change) => change.is === "option" ? change.ownNames.length > 0 : ["note", "added", "removed", "emptied", "others"].includes(change.is);
    Judge = class {
      /** Values are written for the `writer` version, and must get through the other. */
      constructor(walk, writer) {
        this.walk = walk;
        this.writer = writer;
        const validators = both((when) => validator(walk.readings[when].document.root));
        this.#prover = new Prover(walk.solver, walk.root, validators);
      }
      walk;
      writer;
      #prover;
      /** Sites at or inside which some harm is already told. */
      #explained = /* @__PURE__ */ new Set();
      /** Those with only a doubt, which must not hide a break beside it. */
      #doubted = /* @__PURE__ */ new Set();
      #told = /* @__PURE__ */ new Set();
      differences() {
        const { root, edits, unions } = this.walk;
        const { budget } = root.terms;
        const all = this.writer === "before" ? foldEmptied(root, edits) : edits;
        const weighed = /* @__PURE__ */ new Map();
        const named = () => all.flatMap((edit2) => weighed.get(edit2) ?? []);
        const judge = () => {
          const ordered = this.#prover.likelyBreaksFirst(all, this.writer);
          const scheduler = new Scheduler(budget, Infinity);
          for (const edit2 of ordered) {
            budget.spend();
            const found = scheduler.run(() => this.#weigh(edit2));
            if (found) weighed.set(edit2, found);
            if (found?.some(({ harm }) => harm && !("doubt" in harm))) budget.cutTo(STEPS_AFTER_A_BREAK);
          }
          return weighed.size === all.length ? this.#complete(named()) : void 0;
        };
        return budget.attempt(Infinity, judge, void 0) ?? [...unions.reduceRight(foldOptions, named()), this.#tooComplex];
      }
      get #tooComplex() {
        return { change: this.walk.whole.change, path: "", harm: { doubt: { problem: "too-complex" } }, eases: false };
      }
      /** The named differences, and whatever they miss. */
      #complete(named) {
        const { leftovers, whole, readings, unions, isComplete } = this.walk;
        const isSafe = !this.#explained.size && !this.#doubted.size && !this.#prover.search(whole, this.writer);
        const scheduler = new Scheduler(whole.site.terms.budget, Infinity);
        const weighed = isSafe ? [] : [...leftovers, whole].map((edit2) => scheduler.run(() => this.#weighLeftover(edit2)));
        const unnamed = weighed.flatMap((differences2) => differences2 ?? []);
        const found = unions.reduceRight(foldOptions, [...named, ...unnamed]);
        const isPartial = !isComplete || weighed.includes(void 0);
        if (isPartial && !found.some(({ harm }) => harm && "doubt" in harm)) return [...found, this.#tooComplex];
        const isReshaped = found.some(
          ({ change, harm, eases }) => harm ?? (eases || !["note", "others"].includes(change.is))
        );
        if (isReshaped) return found;
        if (this.#prover.search(whole, opposite(this.writer)))
          return [...found, { change: whole.change, path: "", eases: true }];
        if (found.some(({ change }) => change.is === "note")) return found;
        const stray = strayNotes(both((when) => readings[when].document));
        return [...found, ...stray.map((note) => ({ ...note, eases: false }))];
      }
      #weigh(edit2) {
        const { change, path, owners } = edit2;
        const harm = this.#prover.prove(edit2, this.writer);
        if (harm)
          mark(edit2.site, "doubt" in harm && harm.doubt.problem !== "too-complex" ? this.#doubted : this.#explained);
        const eases = !harm && !["other", "removed"].includes(change.is) && this.#prover.search(edit2, opposite(this.writer)) !== void 0;
        if (!harm && !eases && !standsAlone(change)) return [];
        const where = both((when) => owners[when] && this.walk.readings[when].keyOf([owners[when]]));
        const key = JSON.stringify([change, edit2.name, where, !harm, owners.before ?? owners.after ? "" : path]);
        if (this.#told.has(key)) return [];
        this.#told.add(key);
        return [{ change, path, definition: this.#definitionOf(edit2), harm, eases }];
      }
      #weighLeftover(edit2) {
        if (this.#explained.has(edit2.site)) return [];
        const isDoubted = this.#doubted.has(edit2.site);
        return this.#weigh(edit2).filter(({ harm }) => !isDoubted || harm && !("doubt" in harm));
      }
      /** A place that went over from one definition to another was not edited in either. */
      #definitionOf({ owners, name }) {
        const { before, after } = both(
          (when) => owners[when] && this.walk.readings[when].document.definitionOf(owners[when])
        );
        const definition = owners.after ? after : before;
        if (definition === void 0 || (before ?? definition) !== definition) return void 0;
        return name === void 0 ? definition : propertyPath(definition, name);
      }
    };
  }
});

// elsewhere:src/schema/terms
var KINDS, Terms, isScalar, kindOf;
var init_terms = __esm({
  "elsewhere:src/schema/terms"() {
    ({ KINDS, Terms, isScalar, kindOf } = require("./rules.cjs")["src/schema/terms.ts"]());
  }
});

// src/schema/option.ts
function optionsOf(document, schemas, conditional) {
  let room = MOST_OPTIONS;
  function expand(taken, added, unions, whole) {
    document.budget.spend(30 + taken.length * 10);
    const reached = new Set(taken);
    const pending = [...unions];
    const queue = [...added];
    for (const schema of queue) {
      if (reached.has(schema)) continue;
      reached.add(schema);
      if (!isObject(schema)) continue;
      const target = document.target(schema)?.schema;
      queue.push(...target === void 0 ? [] : [target], ...document.list(schema, "allOf"));
      pending.push(...["anyOf", "oneOf"].map((keyword) => document.list(schema, keyword)).filter((u) => u.length));
    }
    const [union, ...later] = pending;
    if (!union) return [new Option(document, [...reached], whole)];
    if (isChoiceOfNames(union)) return expand([...reached], [], later, [...whole, ...union]);
    if (room <= 0) return expand([...reached], [], [], [...whole, ...pending.flat()]);
    room -= union.length;
    const members = new Map(union.map((member) => [document.bare(member), member]));
    return [...members.values()].flatMap((member) => expand([...reached], [member], later, whole));
  }
  return expand([], schemas, [], conditional).filter((option) => option.kinds.length);
}
var MOST_OPTIONS, Option, CONDITIONAL, conditionalSchemas, isChoiceOfNames;
var init_option = __esm({
  "src/schema/option.ts"() {
    init_json();
    init_keywords();
    init_terms();
    MOST_OPTIONS = 200;
    Option = class {
      constructor(document, schemas, conditional) {
        this.document = document;
        this.schemas = schemas;
        this.parts = schemas.filter(isObject);
        const declaring = new Set(this.parts);
        const sometimes = [...conditional, ...this.parts.flatMap((part) => conditionalSchemas(part, document))];
        for (const schema of sometimes.filter(isObject))
          for (const reached of document.inPlace(schema)) declaring.add(reached);
        this.declaring = [...declaring];
        document.budget.spend(declaring.size * 20);
        const [constant] = this.values("const");
        this.listed = constant === void 0 ? this.values("enum")[0] : [constant];
        this.kinds = schemas.includes(false) ? [] : KINDS.filter((kind) => this.#admits(kind));
      }
      document;
      schemas;
      /** The values that it lists with `enum` or `const`, if it does. */
      listed;
      kinds;
      parts;
      /** `parts`, and those that apply only under a condition. All of these can declare properties. */
      declaring;
      #required;
      /** The keyword's value in each part that has it. */
      values(keyword) {
        return this.parts.map((part) => this.document.read(part, keyword)).filter((value) => value !== void 0);
      }
      /** The first part with one of these keywords. */
      owner(keywords) {
        return this.parts.find((part) => keywords.some((keyword) => Object.hasOwn(part, keyword)));
      }
      keys(keyword, parts = this.parts) {
        return [...new Set(parts.flatMap((part) => Object.keys(this.document.read(part, keyword) ?? {})))];
      }
      get required() {
        return this.values("required").flat();
      }
      requires(name) {
        return (this.#required ??= new Set(this.required)).has(name);
      }
      get isWhole() {
        const isInteger = (type) => ![type].flat().includes("number");
        return this.values("type").some(isInteger) || !!this.listed?.every((v) => typeof v !== "number" || v % 1 === 0);
      }
      /** Whether its outline is known. If not, nothing can be said of its types and properties. */
      get isLegible() {
        const isMalformed = (part, key) => key in part && this.document.read(part, key) === void 0;
        const isBroken = (part) => this.document.target(part)?.doubt ?? ["type", "properties", "$ref"].some((key) => isMalformed(part, key));
        return this.schemas.every(isSchema) && !this.parts.some(isBroken);
      }
      #admits(kind) {
        const typed = this.parts.every((part) => {
          const type = this.document.read(part, "type") ?? kind;
          const has = (name) => type === name || Array.isArray(type) && type.includes(name);
          return has(kind) || kind === "number" && has("integer") || kind === "null" && part.nullable === true;
        });
        return typed && (this.listed?.some((value) => kindOf(value) === kind) ?? true);
      }
    };
    CONDITIONAL = ["if", "then", "else", "dependentSchemas", "dependencies"];
    conditionalSchemas = (part, document) => subschemas(part, CONDITIONAL).flatMap(({ schema, keyword }) => document.read(part, keyword) ? [schema] : []);
    isChoiceOfNames = (union) => Array.isArray(union) && union.length > 1 && union.every((member) => isObject(member) && Object.keys(member).join() === "required");
  }
});

// src/schema/diff/values.ts
function typesOf({ options }) {
  return KINDS.flatMap((kind) => {
    const admitting = options.filter(({ kinds }) => kinds.includes(kind));
    if (!admitting.length) return [];
    return kind === "number" && admitting.every(({ isWhole }) => isWhole) ? "integer" : kind;
  });
}
function typeEdits(site) {
  const { terms } = site;
  const types = both((when) => typesOf(site[when]));
  if (types.before.join() === types.after.join()) return [];
  const isToldByList = (when) => site[when].options.length > 0 && site[when].options.every(({ listed: listed2 }) => listed2) && site[opposite(when)].options.every(({ listed: listed2 }) => !listed2) && types[when].every((type) => types[opposite(when)].includes(type));
  if (isToldByList("before") || isToldByList("after")) return [];
  const only = both((when) => terms.or(types[opposite(when)].map((type) => terms.type(type))).not);
  const owners = both((when) => ownerAt(site[when], ["type", "enum", "const"]));
  return [{ change: { is: "type", ...types }, site, path: site.path, only, owners }];
}
function listEdits(site, evaluator) {
  const own = both((when) => {
    const other = site[opposite(when)];
    return listedAt(site[when]).filter(
      (value) => other.options.some(({ kinds }) => kinds.includes(kindOf(value))) && evaluator.holds(other.accepted, value) !== true && evaluator.holds(site[when].accepted, value) !== false
    );
  });
  if (!own.before.length && !own.after.length) return [];
  const only = both((when) => evaluator.terms.among(own[when]));
  const owners = both((when) => site[when].options.find(({ listed: listed2 }) => listed2)?.owner(["enum", "const"]));
  return [{ change: { is: "values", removed: own.before, added: own.after }, site, path: site.path, only, owners }];
}
function statementsOf(limit, { parts }, { terms, accepting }) {
  const keywords = limit.split(" ");
  const states = (value) => limit === CHOICE ? isChoiceOfNames(value) : value !== void 0;
  return parts.filter((part) => keywords.some((key) => states(part[key]))).map((part) => ({ part, term: terms.and(keywords.map((key) => accepting.keyword(part, key))) }));
}
function limitEdits(pair, kinds) {
  const { site, path, readings } = pair;
  const { terms } = readings.before;
  const startsOrStopsListing = !pair.before.listed !== !pair.after.listed;
  const limits = [...kinds.flatMap((kind) => LIMITS[kind] ?? []), ...GENERAL_LIMITS];
  return [...limits, ...startsOrStopsListing ? ["enum const"] : []].flatMap((limit) => {
    const keywords = limit.split(" ");
    const stated = both((when) => statementsOf(limit, pair[when], readings[when]));
    if (!stated.before.length && !stated.after.length) return [];
    const asked = both((when) => terms.and(stated[when].map(({ term }) => term)));
    if (asked.before === asked.after) return [];
    const owners = both((when) => {
      const kept = new Set(stated[opposite(when)].map(({ term }) => term));
      return stated[when].filter(({ term }) => !kept.has(term)).map(({ part }) => part);
    });
    const only = both(
      (when) => pair[when].listed ? terms.never : terms.and([
        readings[when].written(pair[when]),
        terms.or(
          kinds.map((kind) => terms.type(kind === "number" && pair[opposite(when)].isWhole ? "integer" : kind))
        ),
        asked[opposite(when)].not
      ])
    );
    const values = both((when) => {
      if (limit === "enum const") return pair[when].listed ? { enum: listedAt(site[when]) } : {};
      const entries = owners[when].flatMap((part) => Object.entries(part)).reverse();
      return Object.fromEntries(keywords.flatMap((keyword2) => entries.filter(([key]) => key === keyword2)));
    });
    const keyword = keywords.find((key) => key in values.after || key in values.before) ?? limit;
    return [{ change: { is: "limit", keyword, ...values }, site, path, only, owners: both((when) => owners[when][0]) }];
  });
}
function optionEdit(site, reading, { when, option, kind, label }) {
  const { terms } = site;
  const names = kind === "object" ? namesOf(option) : [];
  const known = new Set(site[opposite(when)].options.flatMap(namesOf));
  const hasSiblings = site[when].options.filter(({ kinds }) => kinds.includes(kind)).length > 1;
  const change = {
    is: "option",
    added: when === "after",
    kind,
    label: label ?? (hasSiblings && names.length ? `{${names.join(", ")}}` : void 0),
    ownNames: names.filter((name) => !known.has(name)),
    deprecated: isDeprecated2({ options: [option] })
  };
  const only = both(
    (version) => version === when ? terms.and([terms.kind(kind), reading.written(option)]) : terms.never
  );
  const owners = both((version) => site[version].options[0]?.owner(["anyOf", "oneOf"]));
  return { change, site, path: site.path, only, owners };
}
function leftoverEdit(site) {
  const outlines = both(
    (when) => site[when].options.map(
      ({ parts, document }) => parts.map(
        (part) => Object.keys(part).flatMap((keyword) => {
          const value = document.read(part, keyword);
          if (value === void 0 || ["allOf", "anyOf", "oneOf", "items"].includes(keyword)) return [];
          return [[keyword, keyword === "properties" ? Object.keys(value ?? {}) : value]];
        })
      )
    )
  );
  const owners = both((when) => site[when].options[0]?.owner(["type", "anyOf", "oneOf"]));
  return { change: { is: "other", ...outlines }, site, path: site.path, only: both(() => site.terms.always), owners };
}
var CHOICE, LIMITS, GENERAL_LIMITS, ownerAt, listedAt;
var init_values = __esm({
  "src/schema/diff/values.ts"() {
    init_json();
    init_option();
    init_terms();
    init_edit();
    init_properties();
    CHOICE = "anyOf oneOf";
    LIMITS = {
      number: ["minimum exclusiveMinimum", "maximum exclusiveMaximum", "multipleOf"],
      string: ["minLength", "maxLength", "pattern"],
      array: ["minItems", "maxItems", "uniqueItems", "unevaluatedItems", "contains minContains maxContains"],
      object: [
        "minProperties",
        "maxProperties",
        "propertyNames",
        "dependentRequired dependentSchemas dependencies",
        CHOICE
      ]
    };
    GENERAL_LIMITS = ["not", "if then else"];
    ownerAt = ({ options }, keywords) => options.length > 1 ? options[0]?.owner(["anyOf", "oneOf"]) : options[0]?.owner(keywords);
    listedAt = ({ options }) => [
      ...new Map(options.flatMap(({ listed: listed2 = [] }) => listed2).map((value) => [stableText(value), value])).values()
    ];
  }
});

// src/schema/diff/walk.ts
var STEPS_PER_SITE, Walk, MEMBER_KEYWORDS, shapesMembers;
var init_walk = __esm({
  "src/schema/diff/walk.ts"() {
    init_json();
    init_path();
    init_scheduler();
    init_terms();
    init_edit();
    init_independence();
    init_notes();
    init_pairing();
    init_properties();
    init_values();
    STEPS_PER_SITE = 6e5;
    Walk = class {
      constructor(readings, solver) {
        this.readings = readings;
        this.solver = solver;
        this.root = {
          ...both((when) => readings[when].root),
          terms: solver.terms,
          path: "",
          holders: [],
          isIndependent: true,
          embed: (term) => term
        };
        this.whole = leftoverEdit(this.root);
        this.#queue.push(this.root);
        const scheduler = new Scheduler(solver.terms.budget, STEPS_PER_SITE);
        let isComplete = true;
        for (const site of this.#queue) {
          const visit = () => {
            this.#visit(site);
            return true;
          };
          if (!scheduler.run(visit)) isComplete = false;
        }
        this.isComplete = isComplete;
      }
      readings;
      solver;
      root;
      #queue = [];
      edits = [];
      /** Outermost first. */
      unions = [];
      /** False when some site was too complex to visit. */
      isComplete;
      /** An edit that stands for anything which the others miss. */
      whole;
      /** The same for each site inside, innermost first. */
      leftovers = [];
      /** The inside of a pair of options is walked once, however often it is used. */
      #entered = /* @__PURE__ */ new Map();
      #visit(site) {
        site.terms.budget.spend(200);
        const isLegible = [...site.before.options, ...site.after.options].every((option) => option.isLegible);
        if (isLegible) this.edits.push(...typeEdits(site), ...listEdits(site, this.solver));
        const pairs = isLegible ? this.#pairs(site) : [];
        const [before, after] = [site.before.options[0], site.after.options[0]];
        const noted = pairs.filter(({ kinds }) => kinds.join() !== "null").map(({ pair }) => pair);
        if (!noted.length && before && after) noted.push({ before, after, site, path: site.path, readings: this.readings });
        this.edits.push(...noted.flatMap(noteEdits));
        for (const { pair, kinds, unpaired } of pairs) {
          this.edits.push(...limitEdits(pair, kinds));
          this.#enter(pair, kinds, unpaired);
        }
        if (site !== this.root) this.leftovers.unshift(leftoverEdit(site));
      }
      /** Pairs the options of each kind, and records those that came or went. */
      #pairs(site) {
        const found = [];
        for (const kind of KINDS) {
          const options = both((when) => site[when].options.filter(({ kinds }) => kinds.includes(kind)));
          if (!options.before.length || !options.after.length) continue;
          const { pairs, ...unpaired } = matchOptions(kind, options, this.readings);
          const labels = both((when) => labelsOf(kind === "object" ? options[when] : [], this.readings[when]));
          for (const when of ["before", "after"])
            for (const option of unpaired[when].filter(({ listed: listed2 }) => !listed2))
              this.edits.push(
                optionEdit(site, this.readings[when], { when, option, kind, label: labels[when].get(option) })
              );
          const optionPaths = [...labels.before.values()].map((label) => optionPath(site.path, label));
          if (optionPaths.length && !optionPaths.includes(site.path) && !unpaired.before.length && !unpaired.after.length)
            this.unions.push({ path: site.path, optionPaths });
          for (const { before, after } of pairs) {
            const same = found.find(({ pair }) => pair.before === before && pair.after === after);
            const path = optionPath(site.path, labels.before.get(before) ?? labels.after.get(after));
            if (same) same.kinds.push(kind);
            else found.push({ pair: { before, after, site, path, readings: this.readings }, kinds: [kind], unpaired });
          }
        }
        return found;
      }
      #enter(pair, kinds, unpaired) {
        const { readings, site } = pair;
        const shaping = both((when) => pair[when].parts.filter((part) => shapesMembers(part)));
        if (pair.before.listed ?? pair.after.listed) return;
        const key = `${readings.before.keyOf(shaping.before)} ${readings.after.keyOf(shaping.after)} ${kinds.join()}`;
        const known = this.#entered.get(key);
        if (known) return void known.holders.push(site);
        const inner = { ...pair, site: { ...site, holders: [site] } };
        this.#entered.set(key, inner.site);
        if (kinds.includes("object")) this.#enterObject(inner, unpaired);
        if (kinds.includes("array")) this.#enterArray(inner);
      }
      #enterObject(pair, unpaired) {
        const { terms } = this.solver;
        const { readings, path } = pair;
        this.edits.push(...propertyEdits(pair, unpaired), ...stanceEdits(pair));
        const shared = (keys) => {
          const kept = new Set(keys(pair.after));
          return keys(pair.before).filter((key) => kept.has(key));
        };
        for (const name of shared(namesOf)) {
          const places = both((when) => readings[when].property(pair[when], name));
          this.#descend(pair, propertyPath(path, name), places, (term) => terms.property(name, term), true);
        }
        for (const pattern of shared((option) => option.keys("patternProperties"))) {
          const places = both((when) => readings[when].matchingProperties(pair[when], pattern));
          this.#descend(
            pair,
            propertyPath(path, `/${pattern}/`),
            places,
            (term) => terms.entry(terms.match(pattern), term)
          );
        }
        if (readings.before.stance(pair.before) === "closed" || readings.after.stance(pair.after) === "closed") return;
        const others = both((when) => readings[when].otherProperties(pair[when]));
        this.#descend(pair, propertyPath(path, "*"), others, (term) => terms.entry(undeclaredKeys(pair), term));
      }
      #enterArray(pair) {
        const { terms } = this.solver;
        const { readings, path } = pair;
        const length = Math.max(readings.before.tupleLength(pair.before), readings.after.tupleLength(pair.after));
        const at = (index) => both((when) => readings[when].item(pair[when], index));
        for (let index = 0; index < length; index++)
          this.#descend(pair, itemPath(path, index), at(index), (term) => terms.item(index, term));
        this.#descend(pair, itemPath(path), at(Infinity), (term) => terms.items(length, term));
      }
      #descend(pair, path, places, hold, isProperty = false) {
        const { schemas } = places.before;
        if (sameJson(schemas, places.after.schemas) && !JSON.stringify(schemas).includes('"$ref"')) return;
        const { site } = pair;
        const embed = (term, when) => site.embed(apart(site, when, hold(term), pair), when);
        const isIndependent = isProperty && hasIndependentProperties(site);
        this.#queue.push({ ...places, terms: site.terms, path, holders: [site], isIndependent, embed });
      }
    };
    MEMBER_KEYWORDS = /^(required|type)$|properties|items/i;
    shapesMembers = (part) => Object.keys(part).some((key) => MEMBER_KEYWORDS.test(key));
  }
});

// elsewhere:src/schema/document
var SchemaDocument, inside;
var init_document = __esm({
  "elsewhere:src/schema/document"() {
    ({ SchemaDocument, inside } = require("./rules.cjs")["src/schema/document.ts"]());
  }
});

// src/schema/formats.ts
function patternsSpelling(format, nodes, patterns) {
  const samples = [...format.samples, ...format.long ? [format.long] : []];
  return nodes.flatMap((node) => formatOf(node) === format ? textField(node, "pattern") ?? [] : []).filter((pattern) => samples.every((sample) => patterns.test(pattern, sample)));
}
var URI, EMAIL, UUID, BASE64, FORMATS, formatOf;
var init_formats = __esm({
  "src/schema/formats.ts"() {
    init_json();
    URI = {
      samples: ["https://example.com/", "http://localhost:8080/a?b=c", "file:///tmp/a.txt", "s3://bucket/a.txt"],
      long: "https://example.com/".padEnd(2100, "x"),
      shortest: 2
    };
    EMAIL = {
      samples: ["user@example.com", "First.Last+tag2@mail.example.org", "a@example.co.uk", "j_doe-2@my-company.io"],
      variants: ["o'brien@example.com"],
      long: `${"x".repeat(60)}@${"x".repeat(60)}.example.com`,
      shortest: 3
    };
    UUID = {
      samples: ["123e4567-e89b-42d3-a456-426614174000", "C232AB00-9414-11EC-B3C8-9F6BDECED846"],
      variants: ["017f22e2-79b0-7cc3-98c4-dc0c0c07398f", "00000000-0000-0000-0000-000000000000"],
      shortest: 36,
      longest: 36
    };
    BASE64 = { samples: ["aGk=", "aGV5", "+/8="], shortest: 0 };
    FORMATS = new Map(
      Object.entries({
        uri: URI,
        url: URI,
        iri: URI,
        "uri-reference": { samples: ["https://example.com/", "../a#b"], shortest: 0 },
        email: EMAIL,
        "idn-email": EMAIL,
        uuid: UUID,
        guid: UUID,
        "date-time": {
          samples: ["2026-01-02T03:04:05Z", "1999-12-31T23:59:59.123Z", "1896-02-29T12:00:00Z"],
          variants: ["2026-01-02T03:04:05+01:00"],
          shortest: 20
        },
        date: { samples: ["2026-01-02", "1999-12-31", "1896-02-29"], shortest: 10, longest: 10 },
        time: { samples: ["03:04:05", "23:59:59"], variants: ["03:04:05Z", "03:04:05+01:00"], shortest: 5 },
        duration: { samples: ["P1D", "PT1H30M"], shortest: 3 },
        hostname: { samples: ["example.com", "a-1.example.org"], shortest: 1, longest: 253 },
        ipv4: { samples: ["192.0.2.1", "10.0.0.255"], shortest: 7, longest: 15 },
        ipv6: { samples: ["2001:db8::1", "::1"], shortest: 2, longest: 45 },
        byte: BASE64,
        base64: BASE64,
        "json-pointer": { samples: ["/a", "/a/0"], shortest: 0 },
        json: { samples: ["{}", "[1]", '"a"'], shortest: 1 }
      })
    );
    formatOf = (node) => FORMATS.get(textField(node, "format") ?? textField(node, "contentEncoding") ?? "");
  }
});

// elsewhere:src/schema/compile
var Compiler;
var init_compile = __esm({
  "elsewhere:src/schema/compile"() {
    ({ Compiler } = require("./rules.cjs")["src/schema/compile.ts"]());
  }
});

// elsewhere:src/schema/union
var anyOf, oneOf;
var init_union = __esm({
  "elsewhere:src/schema/union"() {
    ({ anyOf, oneOf } = require("./rules.cjs")["src/schema/union.ts"]());
  }
});

// src/schema/reading.ts
var Reading, OTHERS, defined, demandedNames, examplesOf;
var init_reading = __esm({
  "src/schema/reading.ts"() {
    init_json();
    init_compile();
    init_formats();
    init_keywords();
    init_memo();
    init_option();
    init_union();
    Reading = class {
      constructor(document, terms, habits) {
        this.document = document;
        this.terms = terms;
        this.habits = habits;
        this.strict = new Compiler(document, terms);
        this.accepting = habits.tolerant ? new Compiler(document, terms, this.strict) : this.strict;
        this.root = this.#place(habits.tolerant ? [document.root] : [document.root, { type: "object" }], []);
      }
      document;
      terms;
      habits;
      root;
      strict;
      accepting;
      #places = /* @__PURE__ */ new Map();
      #written = /* @__PURE__ */ new Map();
      #ids = /* @__PURE__ */ new Map();
      /** Tells lists of schemas apart by identity. */
      keyOf(schemas) {
        return schemas.map((schema) => remember(this.#ids, schema, () => this.#ids.size)).join();
      }
      property(option, name) {
        const named = (part) => [
          ...defined(field(this.document.read(part, "properties"), name)),
          ...this.document.entries(part, "patternProperties").flatMap(([pattern, schema]) => this.terms.patterns.test(pattern, name) ? [schema] : [])
        ];
        if (!option.declaring.some((part) => named(part).length)) return this.otherProperties(option);
        return this.#member(
          option,
          (part) => named(part).length ? named(part) : this.#others(part, "additionalProperties")
        );
      }
      matchingProperties(option, pattern) {
        return this.#member(option, (part) => defined(field(this.document.read(part, "patternProperties"), pattern)));
      }
      otherProperties(option) {
        return this.#member(option, (part) => OTHERS.flatMap((keyword) => this.#others(part, keyword)));
      }
      /** The item at this index; `Infinity` stands for those after a tuple's own. */
      item(option, index) {
        return this.#member(option, (part) => {
          const { first, others } = this.document.itemsOf(part);
          return defined(index < first.length ? first[index] : others);
        });
      }
      tupleLength(option) {
        return Math.max(0, ...option.parts.map((part) => this.document.itemsOf(part).first.length));
      }
      /** Free-form is a map, or a nested object that declares nothing. Merely allowing other properties is open. */
      stance(option) {
        const others = OTHERS.flatMap((keyword) => option.values(keyword));
        if (others.some(isFalse)) return "closed";
        if (this.strict.all(others) !== this.terms.always) return "free-form";
        if (option.keys("properties", option.declaring).length) return "open";
        const isMap = option.owner(["propertyNames", "patternProperties", "minProperties"]);
        return isMap || !this.root.options.includes(option) ? "free-form" : "open";
      }
      /** The values that someone who has chosen this option would write. */
      written(option) {
        return remember(
          this.#written,
          option,
          () => this.terms.and([
            this.strict.all(option.schemas),
            ...option.kinds.includes("string") ? this.#formatted(option) : [],
            ...option.kinds.includes("array") && !option.listed ? this.#writtenItems(option) : [],
            ...option.kinds.includes("object") && !option.listed ? this.#writtenProperties(option) : []
          ])
        );
      }
      #others(part, keyword) {
        return defined(this.document.read(part, keyword)).filter((schema) => !isFalse(schema) || !this.habits.tolerant);
      }
      #member(option, pick) {
        this.terms.budget.spend(10 + option.declaring.length * 5);
        return this.#place(option.parts.flatMap(pick), option.declaring.slice(option.parts.length).flatMap(pick));
      }
      #place(all, sometimes) {
        const [schemas, conditional] = [[...new Set(all)], [...new Set(sometimes)]];
        return remember(this.#places, `${this.keyOf(schemas)} ${this.keyOf(conditional)}`, () => {
          const t = this.terms;
          let options;
          const expand = () => options ??= optionsOf(this.document, schemas, conditional);
          const written = () => t.and([
            this.strict.all(schemas),
            t.hint(expand().flatMap(examplesOf)),
            anyOf(
              t,
              expand().map((o) => this.written(o))
            )
          ]);
          const bare = schemas.map((schema) => this.document.bare(schema));
          const shared = bare.some((schema, index) => schema !== schemas[index]) ? this.#place(bare, conditional) : void 0;
          return {
            schemas,
            get options() {
              return expand();
            },
            accepted: this.accepting.all(schemas),
            written: shared?.written ?? (schemas.length || conditional.length ? t.deferred(written) : t.always)
          };
        });
      }
      #formatted(option) {
        const t = this.terms;
        return option.parts.flatMap((part) => {
          const format = formatOf(part);
          if (!format || option.listed) return [];
          const patterns = this.habits.impliedPatterns(format).map((pattern) => t.match(pattern));
          const tooLong = format.longest ? t.size("string", format.longest + 1) : t.never;
          const variants = option.owner(["pattern"]) ? t.among(format.variants ?? []) : t.never;
          return t.when("string", t.or([t.and([t.size("string", format.shortest), tooLong.not, ...patterns]), variants]));
        });
      }
      #writtenItems(option) {
        const t = this.terms;
        const length = this.tupleLength(option);
        const leading = Array.from({ length }, (_, index) => t.item(index, this.item(option, index).written.not).not);
        return [...leading, t.items(length, this.item(option, Infinity).written.not).not];
      }
      #writtenProperties(option) {
        const t = this.terms;
        const names = option.keys("properties", option.declaring);
        const unnamed = t.among(names).not;
        const undeclared = this.strict.declaredKeys(option.declaring).not;
        const demanded = t.among(option.declaring.flatMap((part) => demandedNames(part, this.document)));
        return [
          ...names.map((name) => t.property(name, this.property(option, name).written.not).not),
          ...option.keys("patternProperties").map((key) => t.entry(t.and([unnamed, t.match(key)]), this.matchingProperties(option, key).written.not).not),
          this.stance(option) === "free-form" ? t.entry(undeclared, this.otherProperties(option).written.not).not : t.entry(t.and([undeclared, demanded.not])).not
        ];
      }
    };
    OTHERS = ["additionalProperties", "unevaluatedProperties"];
    defined = (value) => value === void 0 ? [] : [value];
    demandedNames = (part, document) => [
      ...document.list(part, "required"),
      ...["dependencies", "dependentRequired", "dependentSchemas"].flatMap((keyword) => document.entries(part, keyword)).flatMap(([name, then]) => [name, ...Array.isArray(then) ? then : []])
    ];
    examplesOf = ({ parts }) => [
      ...parts.flatMap(({ examples }) => Array.isArray(examples) ? examples : []),
      ...parts.flatMap((part) => defined(part.default)),
      ...parts.map(formatOf).flatMap((format) => [...format?.samples ?? [], ...format?.variants ?? []])
    ].filter((value) => !isObject(value));
  }
});

// elsewhere:src/schema/search/solver
var Solver;
var init_solver = __esm({
  "elsewhere:src/schema/search/solver"() {
    ({ Solver } = require("./rules.cjs")["src/schema/search/solver.ts"]());
  }
});

// src/schema/compare.ts
var compare_exports = {};
__export(compare_exports, {
  compareSchemas: () => compareSchemas
});
function compareSchemas(side, before, after) {
  const undecided2 = (doubt) => [
    { change: { is: "other", before: [before], after: [after] }, path: "", harm: { doubt }, eases: false }
  ];
  if (!isObject(before) || !isObject(after))
    return undecided2({ problem: "invalid", value: isObject(after) ? before : after });
  const terms = new Terms(new Budget(STEPS_PER_PROPERTY * (widthOf(before) + widthOf(after))));
  const compare = () => {
    const readings = terms.budget.attempt(READING_STEPS, () => readBoth(side, { before, after }, terms), void 0);
    const writer = side === "input" ? "before" : "after";
    return readings && new Judge(new Walk(readings, new Solver(terms)), writer).differences();
  };
  try {
    return terms.budget.attempt(Infinity, compare, void 0) ?? undecided2({ problem: "too-complex" });
  } catch (error) {
    return undecided2({ problem: "fault", value: String(error) });
  }
}
function readBoth(side, schemas, terms) {
  const documents = both((when) => new SchemaDocument(schemas[when], terms.budget));
  const implied = /* @__PURE__ */ new Map();
  const impliedPatterns = (format) => remember(
    implied,
    format,
    () => patternsSpelling(format, [...documents.before.used(), ...documents.after.used()], terms.patterns)
  );
  const habits = { tolerant: side === "output", impliedPatterns };
  return both((when) => new Reading(documents[when], terms, habits));
}
var READING_STEPS, STEPS_PER_PROPERTY;
var init_compare = __esm({
  "src/schema/compare.ts"() {
    init_json();
    init_budget();
    init_edit();
    init_judge();
    init_walk();
    init_document();
    init_formats();
    init_keywords();
    init_memo();
    init_reading();
    init_solver();
    init_terms();
    READING_STEPS = 2e6;
    STEPS_PER_PROPERTY = 150;
  }
});

// elsewhere:src/model/text
var clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible;
var init_text = __esm({
  "elsewhere:src/model/text"() {
    ({ clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible } = require("./engine.cjs")["src/model/text.ts"]());
  }
});

// elsewhere:src/rules/change/rules
var CHANGE_RULES, NOTHING_TO_DO;
var init_rules = __esm({
  "elsewhere:src/rules/change/rules"() {
    ({ CHANGE_RULES, NOTHING_TO_DO } = require("./rules.cjs")["src/rules/change/rules.ts"]());
  }
});

// src/rules/schemas/wording.ts
function placeOf(side, path) {
  if (side === "input") return path ? code(path) : "The input";
  return path ? `${code(path)} in the result` : "The result";
}
function typeList(types) {
  if (types.length === KINDS.length && types.includes("number")) return "anything";
  const named = types.map((type) => type === "null" ? type : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`);
  return listed(named, KINDS.length, "or") || "nothing";
}
function limitPhrase({ keyword, before, after }) {
  if (Array.isArray(after.enum)) return `is now limited to ${valueList(after.enum, "or")}`;
  if (Array.isArray(before.enum)) return `is no longer limited to ${valueList(before.enum, "or")}`;
  const edited = Object.entries(before).filter(([key, value]) => !sameJson(value, after[key]));
  const [was, now] = [Object.fromEntries(edited), after].map(limitText);
  if (!now) return `no longer has ${was}`;
  if (now === limitText(before)) return `has a different ${code(keyword)}`;
  return `now has ${now}${was ? ` (was ${was})` : ""}`;
}
function undecided(place, { problem, keyword, value }) {
  const culprit = `${code(keyword ?? "schema")}${value === void 0 ? "" : ` ${literal(value)}`}`;
  const byHand = "Check by hand that existing clients still work.";
  const reasons = {
    invalid: [
      keyword ? `${culprit} is not valid JSON Schema` : `${literal(value)} is not a schema object`,
      "Correct it, if it is in the new version."
    ],
    dangling: [
      `${culprit} points at nothing`,
      "Add the definition or correct the reference, if it is in the new version."
    ],
    remote: [`${culprit} points outside the schema, and is never fetched`, "Put the definition under `$defs`."],
    circular: [
      `${culprit} leads back to itself`,
      "Break the cycle: a schema may refer to itself only inside a property or an item."
    ],
    unsupported: [`${culprit} is beyond what can be decided`, byHand],
    "too-complex": [`${keyword ? culprit : "the schema"} is too complex to decide`, byHand],
    fault: [`the comparison failed with ${literal(value)}`, `${byHand} This is a bug in menulock: please report it.`],
    unconfirmed: ["the validator did not confirm the value that seems to break", byHand]
  };
  const [reason, fix] = reasons[problem];
  return { rule: "schema/undecided", message: `${place} changed and could not be judged: ${reason}.`, fix };
}
var valueList, nameList, optionName, limitText;
var init_wording = __esm({
  "src/rules/schemas/wording.ts"() {
    init_json();
    init_text();
    init_terms();
    init_rules();
    valueList = (values, conjunction = "and") => listed(values.map(literal), 6, conjunction);
    nameList = (names, most) => listed(
      names.map((name) => code(name)),
      most
    );
    optionName = (label) => `the option ${code(label, 80)}`;
    limitText = (limit) => listed(
      Object.entries(limit).map(
        ([key, value]) => code(`${key}: ${typeof value === "string" ? value : stableText(value)}`, 80)
      )
    );
  }
});

// src/rules/schemas/inputs.ts
function inputWording(difference) {
  const { change, harm, eases } = difference;
  const place = placeOf("input", difference.path);
  const narrowed = (phrase, fix = KEEP_ACCEPTING) => ({
    rule: "input/narrowed",
    message: `${place} ${phrase}.`,
    fix
  });
  const widened = (phrase) => ({
    rule: "input/widened",
    message: `${place} ${phrase}.`,
    fix: NOTHING_TO_DO
  });
  switch (change.is) {
    case "type": {
      const phrase = typePhrase(change);
      const fix = "Accept the old type as well, and convert it in the handler.";
      return harm ? { rule: "input/type-changed", message: `${place} ${phrase}.`, fix } : widened(phrase);
    }
    case "values": {
      if (!harm) return widened(`now also accepts ${valueList(change.added)}`);
      const added = change.added.length ? ` It now accepts ${valueList(change.added)}.` : "";
      const message = `${place} no longer accepts ${valueList(change.removed, "or")}.${added}`;
      return {
        rule: "input/value-removed",
        message,
        fix: "Keep accepting what was removed, and map it to its successor in the handler."
      };
    }
    case "option":
      return optionWording(place, change, Boolean(harm));
    case "limit":
      return harm ? narrowed(limitPhrase(change)) : widened(limitPhrase(change));
    case "required":
      return harm ? required(`${place} is now required.`, change) : widened("is now optional");
    case "added":
      if (!harm) return { rule: "input/added", message: `${place} was added.`, fix: NOTHING_TO_DO };
      if (change.required) return required(`${place} is new and required.`, change);
      return narrowed("is now declared, and refuses values that its free-form object took");
    case "removed":
      return { ...removed(place, change, Boolean(harm)), ...deprecation(change) };
    case "emptied":
      return {
        rule: "input/emptied",
        message: `All parameters are gone. It took ${count(change.names.length, "parameter")}: ${nameList(change.names)}.`,
        fix: "If that was not meant, check that the schema library and the converter that emits its JSON Schema are versions that match."
      };
    case "others":
      if (harm)
        return narrowed(
          change.declaresNothing ? `now accepts only ${code("{}")}` : "now accepts only the keys that it declares",
          "Allow other keys again with `additionalProperties`."
        );
      if (change.before === "closed") return eases ? widened("now accepts any key") : void 0;
      return {
        rule: "input/closed",
        message: `${place} now ${change.after === "closed" ? "refuses" : "limits"} properties that it does not declare.`,
        fix: "Check that no client sends extra properties, or drop `additionalProperties`."
      };
    default:
      return harm ? narrowed("refuses some values that it accepted") : widened("accepts everything that it did, and more");
  }
}
function typePhrase({ before, after }) {
  const lost = before.filter((type) => !after.includes(type));
  const gained = after.filter((type) => !before.includes(type));
  if (!lost.length && typeList(after) !== "anything") return `now also takes ${typeList(gained)}`;
  if (!gained.length && typeList(before) !== "anything") return `no longer takes ${typeList(lost)}`;
  return `now takes ${typeList(after)} (was ${typeList(before)})`;
}
function optionWording(place, change, isRefused) {
  const { added, label, kind, ownNames } = change;
  if (added && !isRefused)
    return {
      rule: "input/widened",
      message: `${place} now also accepts ${label ? optionName(label) : `other ${kind} values`}.`,
      fix: NOTHING_TO_DO
    };
  const rest = { fix: "Keep the old form for one release, marked deprecated.", ...deprecation(change) };
  if (!isRefused)
    return { rule: "input/ignored", message: `${place} no longer declares ${nameList(ownNames)}. ${IGNORED}`, ...rest };
  if (!label) return { rule: "input/narrowed", message: `${place} refuses some ${kind}s that it accepted.`, ...rest };
  return { rule: "input/value-removed", message: `${place} no longer accepts ${optionName(label)}.`, ...rest };
}
function required(headline, { hasDefault }) {
  const rule = "input/required-added";
  if (!hasDefault) return { rule, message: headline, fix: "Keep it optional and default it in the handler." };
  return {
    rule,
    message: `${headline} It has a default, so the schema generator probably did this.`,
    fix: "Take it out of `required`. With Zod 4, convert with `io: 'input'`."
  };
}
function removed(place, { name, renamedTo }, isRefused) {
  if (renamedTo === void 0) {
    const fix2 = "Keep it for one release, marked deprecated.";
    if (isRefused)
      return { rule: "input/removed", message: `${place} was removed, and calls that send it are refused.`, fix: fix2 };
    return { rule: "input/ignored", message: `${place} was removed. ${IGNORED}`, fix: fix2 };
  }
  const message = `${place} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = "Accept both names for one release, with the old one marked deprecated.";
  const migration = `Send ${code(renamedTo)} instead of ${code(name)}.`;
  if (isRefused) return { rule: "input/renamed", message, fix, migration };
  return { rule: "input/ignored", message: `${message} The old name is now silently ignored.`, fix, migration };
}
var IGNORED, KEEP_ACCEPTING, deprecation;
var init_inputs = __esm({
  "src/rules/schemas/inputs.ts"() {
    init_text();
    init_wording();
    IGNORED = "Calls that still send it are accepted, and it is ignored.";
    KEEP_ACCEPTING = "Keep accepting the old values, and convert or clamp them in the handler.";
    deprecation = ({ deprecated }) => deprecated ? { deprecated } : {};
  }
});

// src/rules/schemas/bulk.ts
function bulksOf(side, differences2, after) {
  return [
    lostDescriptions(side, differences2, after),
    titles(side, differences2),
    side === "input" && closings(differences2)
  ].filter((bulk) => bulk !== false && bulk.members.length > 0);
}
function lostDescriptions(side, differences2, after) {
  const members = differences2.filter(
    ({ change, path }) => change.is === "note" && change.keyword === "description" && path && change.before && !change.after
  );
  const paths = [...new Set(members.map(({ path }) => path))];
  const some = `${nameList(paths, 5)}${side === "output" ? " in the result" : ""} lost ${paths.length > 1 ? "their descriptions" : "its description"}.`;
  const all = `Every ${side === "input" ? "parameter" : "field of the result"} lost its description.`;
  const message = paths.length > 1 && !JSON.stringify(after).includes('"description":"') ? all : some;
  const fix = "Restore what was lost. If many went at once, check that the schema library and its converter still match.";
  return { members, wording: { rule: "schema/description-lost", message, fix } };
}
function closings(differences2) {
  const members = differences2.filter(
    ({ change, harm }) => change.is === "others" && change.after === "closed" && !harm
  );
  const whole = members.find(({ path }) => !path);
  const wording = whole && inputWording(whole);
  return wording ? { members, wording } : false;
}
var titles;
var init_bulk = __esm({
  "src/rules/schemas/bulk.ts"() {
    init_inputs();
    init_wording();
    titles = (side, differences2) => ({
      members: differences2.filter(({ change }) => change.is === "note" && change.keyword === "title"),
      wording: { rule: "schema/annotation-changed", message: `Titles in the ${side} schema changed.`, fix: NOTHING_TO_DO }
    });
  }
});

// src/rules/schemas/notes.ts
function noteWording(side, path, change) {
  const { keyword, before, after } = change;
  const place = placeOf(side, path);
  const was = before === void 0 ? "" : ` (was ${literal(before)})`;
  const message = after === void 0 ? `${place} no longer has ${code(keyword)}${was}.` : `${place} now has ${code(keyword)} ${literal(after)}${was}.`;
  if (keyword === "description" && typeof after === "string" && after) {
    const wording = { before: typeof before === "string" ? before : "", after };
    const message2 = `${place} has ${wording.before ? "a new description" : "a description now"}.`;
    return {
      rule: "schema/description-changed",
      message: message2,
      fix: "Check that it still tells a model what it needs.",
      wording
    };
  }
  if (keyword === "default" && side === "input") {
    const phrase = after === void 0 ? "no longer has a default" : `now defaults to ${literal(after)}`;
    const fix = "Check that calls which leave it out still do what their authors meant.";
    return { rule: "input/default-changed", message: `${place} ${phrase}${was}.`, fix };
  }
  if (keyword === "format" && (side === "input" ? after : before) !== void 0)
    return { rule: "schema/format-changed", message, fix: "Check that the values in use today fit both versions." };
  if (!ANNOTATIONS.has(keyword) && after !== void 0)
    return {
      rule: "schema/extension-changed",
      message,
      fix: "Check what the clients that know this keyword do with it."
    };
  if (keyword === "deprecated" && after === true)
    return { rule: "schema/annotation-changed", message: `${place} is now deprecated.`, fix: NOTHING_TO_DO };
  return { rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO };
}
var ANNOTATIONS;
var init_notes2 = __esm({
  "src/rules/schemas/notes.ts"() {
    init_text();
    init_wording();
    ANNOTATIONS = /* @__PURE__ */ new Set([
      ...["title", "description", "default", "format", "examples", "deprecated", "readOnly", "writeOnly", "$comment"],
      ...["contentEncoding", "contentMediaType", "contentSchema", "example", "discriminator", "externalDocs"]
    ]);
  }
});

// src/rules/schemas/outputs.ts
function outputWording(difference) {
  const { change, harm, path } = difference;
  const place = placeOf("output", path);
  const say = (rule, phrase, fix = NOTHING_TO_DO) => ({
    rule,
    message: `${place} ${phrase}.`,
    fix
  });
  const moved = (phrase) => harm ? say("output/widened", phrase, "Keep to the old schema here, and put the new values in a new field.") : say("output/narrowed", phrase);
  const extended = (phrase) => say("output/value-added", phrase, "Check that clients cope with a value that they do not know.");
  switch (change.is) {
    case "type":
      return moved(`is now ${typeList(change.after)} (was ${typeList(change.before)})`);
    case "values":
      return harm ? extended(`may now be ${valueList(change.added, "or")}`) : moved(`is never ${valueList(change.removed, "or")} now`);
    case "option": {
      const { added, label, kind, ownNames } = change;
      if (harm) return label ? extended(`may now be ${optionName(label)}`) : moved(`may now hold other ${kind}s`);
      if (added) return say("output/added", `may now have ${nameList(ownNames)}`);
      if (!label && ownNames.length)
        return say("output/optional-removed", `no longer has ${nameList(ownNames)}`, KEEP_RETURNING);
      return moved(label ? `is never ${optionName(label)} now` : `holds fewer ${kind}s than it could`);
    }
    case "limit":
      return moved(limitPhrase(change));
    case "required":
      return harm ? say("output/field-removed", "may now be missing", "Keep it required, and always return it.") : moved("is now always there");
    case "added":
      return harm ? moved("is now declared, with values that its map ruled out") : say("output/added", "is new");
    case "removed": {
      const successor = change.renamedTo === void 0 ? void 0 : code(change.renamedTo);
      const rule = harm && change.required ? "output/field-removed" : "output/optional-removed";
      return {
        ...say(rule, successor ? `seems to have been renamed to ${successor}` : "was removed", KEEP_RETURNING),
        ...successor && { migration: `Read ${successor} instead of ${code(change.name)}.` },
        ...change.deprecated && { deprecated: true }
      };
    }
    case "others":
      if (![change.before, change.after].includes("free-form")) return void 0;
      return change.before === "closed" ? say("output/added", "may now have any key") : moved("now limits its other keys");
    default:
      return moved(harm ? "may hold values that the old schema ruled out" : "holds fewer kinds of value than it could");
  }
}
function schemaRemoved(schema) {
  const lost = compareSchemas("output", schema, { type: field(schema, "type") ?? "object" });
  const hadRequired = isObject(schema) && lost.some(({ change, harm }) => harm && "required" in change && change.required);
  const wording = {
    message: "The output schema was removed.",
    fix: "Restore it, and keep returning `structuredContent`."
  };
  const witness = lost.map(({ harm }) => harm && "witness" in harm && harm.witness).find(isObject);
  return hadRequired ? { rule: "output/schema-removed", ...wording, witness } : { rule: "output/optional-removed", ...wording };
}
var KEEP_RETURNING, SCHEMA_ADDED;
var init_outputs = __esm({
  "src/rules/schemas/outputs.ts"() {
    init_json();
    init_text();
    init_compare();
    init_wording();
    KEEP_RETURNING = "Keep returning it for one release, marked deprecated.";
    SCHEMA_ADDED = {
      rule: "output/added",
      message: "An output schema was added.",
      fix: "Make sure that every successful result has `structuredContent` that fits it, or clients will refuse the result."
    };
  }
});

// elsewhere:src/rules/schemas/rules
var SCHEMA_RULES;
var init_rules2 = __esm({
  "elsewhere:src/rules/schemas/rules"() {
    ({ SCHEMA_RULES } = require("./rules.cjs")["src/rules/schemas/rules.ts"]());
  }
});

// src/rules/schemas/changes.ts
var changes_exports = {};
__export(changes_exports, {
  schemaChanges: () => schemaChanges
});
function schemaChanges(subject, side, before, after) {
  const distinct = /* @__PURE__ */ new Map();
  for (const said of describe(side, before, after)) {
    const key = JSON.stringify([said.rule, said.path, said.message, said.wording]);
    if (!distinct.has(key)) distinct.set(key, said);
  }
  const all = distinct.size ? [...distinct.values()] : [RESPELLED];
  return all.map((said) => ({ subject, ...said, values: [side, ...said.values ?? []] }));
}
function describe(side, before, after) {
  if (before !== void 0 && after !== void 0) return compared(side, before, after);
  if (side === "output")
    return [{ ...before === void 0 ? SCHEMA_ADDED : schemaRemoved(before), values: [before, after] }];
  const said = compared(side, before === void 0 ? {} : before, after === void 0 ? {} : after);
  const message = `An input schema with no parameters was ${before === void 0 ? "added" : "removed"}.`;
  return said.length ? said : [{ rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO }];
}
function compared(side, before, after) {
  const differences2 = withoutMootDefaults(side, compareSchemas(side, before, after));
  const bulks = bulksOf(side, differences2, after);
  const inBulk = new Set(bulks.flatMap(({ members }) => members));
  return [...differences2.filter((one) => !inBulk.has(one)).flatMap((one) => tell(side, one)), ...bulks.map(tellBulk)];
}
function withoutMootDefaults(side, differences2) {
  if (side === "output") return differences2;
  const required2 = differences2.filter(({ change, harm }) => change.is === "required" && harm && !("doubt" in harm));
  const paths = new Set(required2.map(({ path }) => path));
  return differences2.filter(
    ({ change, path }) => !(change.is === "note" && change.keyword === "default" && change.after === void 0 && paths.has(path))
  );
}
function tell(side, difference) {
  const { change, path, harm } = difference;
  const about = { ...whereIs(difference), values: [valueOf(difference)] };
  if (change.is === "note") return [{ ...noteWording(side, path, change), ...about }];
  const doubt = harm && "doubt" in harm ? harm.doubt : void 0;
  if (doubt && change.is !== "emptied") {
    const level = doubt.problem === "fault" && { severity: "error" };
    return [{ ...undecided(placeOf(side, path), doubt), ...about, ...level, unsure: true }];
  }
  const wording = (side === "input" ? inputWording : outputWording)(difference);
  if (!wording) return [];
  return [{ ...wording, ...about, ...SCHEMA_RULES[wording.rule].impact === "breaking" && !doubt && harm }];
}
var RESPELLED, whereIs, valueOf, tellBulk;
var init_changes = __esm({
  "src/rules/schemas/changes.ts"() {
    init_compare();
    init_bulk();
    init_inputs();
    init_notes2();
    init_outputs();
    init_rules2();
    init_wording();
    RESPELLED = {
      rule: "schema/respelled",
      message: "The schema is spelled differently and means the same.",
      fix: NOTHING_TO_DO
    };
    whereIs = ({ path, definition }) => ({ ...path && { path }, ...definition && { definition } });
    valueOf = ({ change }) => Object.fromEntries(Object.entries(change).filter(([, value]) => value !== void 0));
    tellBulk = ({ members, wording }) => ({
      ...wording,
      ...members[0] && members.length === 1 && whereIs(members[0]),
      values: members.map((member) => [member.path, valueOf(member)])
    });
  }
});

// schemas
exports["src/rules/schemas/changes.ts"] = () => (init_changes(), __toCommonJS(changes_exports));
exports["src/schema/compare.ts"] = () => (init_compare(), __toCommonJS(compare_exports));
