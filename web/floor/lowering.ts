// What Vite does not lower by itself.
import postcss, { type Declaration, type Plugin, type Rule } from "postcss";

/** `Fit` and `useMeasured` keep `--cqw` and `--cqh` at a hundredth of their element's size. */
export const containerUnits: Plugin = {
  postcssPlugin: "container-units",
  Declaration(declaration) {
    declaration.value = declaration.value.replace(
      /(-?[\d.]+)(cqw|cqh)\b/g,
      "calc($1 * var(--$2, 1vw))",
    );
  },
};

/** A browser that lacks `dvh` takes `vh`. */
export const dynamicHeight: Plugin = {
  postcssPlugin: "dynamic-height",
  Once(root) {
    const found: Declaration[] = [];
    root.walkDecls((each) => void (/\ddvh\b/.test(each.value) && found.push(each)));
    for (const declaration of found) {
      const newer = postcss.atRule({ name: "supports", params: "(height: 1dvh)" });
      declaration.after(newer.append(declaration.clone()));
      declaration.value = declaration.value.replace(/(\d)dvh\b/g, "$1vh");
    }
  },
};

/**
 * Where a flex box has no `gap`, its children get margins. No query asks for that itself, so this
 * asks for `inset`, which came a little later. It needs `display` and `gap` in the same rule.
 */
export const flexGap: Plugin = {
  postcssPlugin: "flex-gap",
  Once(root) {
    root.walkRules((rule) => {
      const gap = setIn(rule, "gap");
      if (!gap || !setIn(rule, "display")?.endsWith("flex")) return;
      const [down, across = down] = postcss.list.space(gap);
      const inColumn = setIn(rule, "flex-direction")?.startsWith("column");
      const wraps = setIn(rule, "flex-wrap") === "wrap";
      const margins = inColumn
        ? `& > * + * { margin-top: ${down} }`
        : `& > :not(:last-child) { margin-inline-end: ${across} }` +
          (wraps ? `& > * { margin-bottom: ${down} }` : "");
      const older = `@supports not (inset: 0) { gap: 0; ${margins} }`;
      // One rule for each selector, because nesting under a list of them would need `:is()`.
      for (const selector of rule.selectors) {
        const nodes = postcss.parse(older, { from: rule.source?.input.file });
        rule.after(rule.clone({ selector }).removeAll().append(nodes));
      }
    });
  },
};

/** Vite lowers `inset` only where it holds no variable. */
export const sides: Plugin = {
  postcssPlugin: "sides",
  Declaration: {
    inset(declaration) {
      const [top, right = top, bottom = top, left = right] = postcss.list.space(declaration.value);
      const all = Object.entries({ top, right, bottom, left });
      declaration.replaceWith(all.map(([prop, value]) => declaration.clone({ prop, value })));
    },
  },
};

/** An old flex box knows `start` only as `flex-start`, which means the same in a grid. */
export const flexEnds: Plugin = {
  postcssPlugin: "flex-ends",
  Declaration(declaration) {
    if (!/^(align-(content|items|self)|justify-content)$/.test(declaration.prop)) return;
    declaration.value = declaration.value.replace(/^(start|end)$/, "flex-$1");
  },
};

function setIn(rule: Rule, property: string): string | undefined {
  const found = rule.nodes.find((node) => node.type === "decl" && node.prop === property);
  return found?.type === "decl" ? found.value : undefined;
}

export const LOWERINGS = [containerUnits, dynamicHeight, flexGap, sides, flexEnds];
