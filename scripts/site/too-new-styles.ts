import { parse, type AtRule, type Container, type Declaration, type Rule } from 'postcss';
import { byName, childOf, compatibility, isTooNew } from './too-new.ts';

const { css } = compatibility;
const FUNCTIONS = byName([css.types], 3);
const NEW_UNITS = /\d(cq(?:w|h|i|b|min|max)|r?lh|rex|rch)\b/g;

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name);
}

/** Whether the rule also gives the property in an older form: with a prefix, or with another value before it. */
function hasFallback(declaration: Declaration, form: string): boolean {
  return (
    declaration.parent?.nodes.some((node) => node !== declaration && 'prop' in node && node.prop === form) ?? false
  );
}

function inDeclaration(declaration: Declaration): string[] {
  const { prop } = declaration;
  const value = declaration.value.replace(/url\((".*?"|.*?)\)|".*?"/g, '');
  const property = childOf(css.properties, prop);
  if (isTooNew(property)) return prop.startsWith('-') || hasFallback(declaration, `-webkit-${prop}`) ? [] : [prop];
  if (hasFallback(declaration, prop)) return [];
  const functions = captures(value, /([a-z-]+)\(/g).filter((name) => isTooNew(...(FUNCTIONS.get(name) ?? [])));
  // The data dates the keywords of alignment by their use outside a grid, which came later.
  const keywords = /^(place|align|justify)-/.test(prop)
    ? []
    : value.split(' ').filter((word) => isTooNew(childOf(property, word)));
  return [
    ...functions.map((name) => `${name}()`),
    ...keywords.map((word) => `${prop}: ${word}`),
    ...captures(value, NEW_UNITS),
  ];
}

function inRule({ selector, parent }: Rule): string[] {
  const names = captures(selector, /:([a-z][a-z-]*)/g).filter((name) => isTooNew(childOf(css.selectors, name)));
  return [...names.map((name) => `:${name}`), ...(parent?.type === 'rule' ? ['nesting'] : [])];
}

function inAtRule({ name, params }: AtRule): string[] {
  if (name === 'media' && /[<>]/.test(params)) return ['range media query'];
  return isTooNew(childOf(css['at-rules'], name)) ? [`@${name}`] : [];
}

function inContainer({ nodes = [] }: Container): string[] {
  return nodes.flatMap((node) => {
    if (node.type === 'decl') return inDeclaration(node);
    if (node.type === 'rule') return [...inRule(node), ...inContainer(node)];
    return node.type === 'atrule' && node.name !== 'supports' ? [...inAtRule(node), ...inContainer(node)] : [];
  });
}

/** What the stylesheets use that is too new, outside `@supports` and without a fallback. */
export function tooNewInStyles(sheets: readonly string[]): string[] {
  return [...new Set(sheets.flatMap((sheet) => inContainer(parse(sheet))))].sort();
}
