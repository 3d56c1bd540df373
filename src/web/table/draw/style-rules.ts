/** The page's security policy admits no new style element, but a rule may be added to one that is there. */
export function addRule(text: string): CSSRule {
  const [styles] = document.styleSheets;
  return styles.cssRules[styles.insertRule(text, styles.cssRules.length)];
}

export function removeRule(rule: CSSRule): void {
  const styles = rule.parentStyleSheet;
  styles?.deleteRule([...styles.cssRules].indexOf(rule));
}
