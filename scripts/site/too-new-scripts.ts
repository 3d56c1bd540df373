import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { byName, childOf, compatibility, isTooNew } from './too-new.ts';

const { api, javascript } = compatibility;
const MEMBERS = byName([api, javascript.builtins], 2);
/** Minified names are shorter than this, and no global that matters is. */
const SHORTEST_GLOBAL = 4;

function globalNamed(name: string): Identifier | undefined {
  return childOf(javascript.builtins, name) ?? childOf(api, name) ?? childOf(api.Window, name);
}

function memberName(node: AnyNode): string | null {
  return node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier'
    ? node.property.name
    : null;
}

/** The name that a node gives to a property of the script's own. */
function definedName(node: AnyNode): string | null {
  if (node.type === 'AssignmentExpression') return memberName(node.left);
  const isMember = node.type === 'Property' || node.type === 'MethodDefinition' || node.type === 'PropertyDefinition';
  return isMember && node.key.type === 'Identifier' ? node.key.name : null;
}

function isIterator(node: AnyNode): boolean {
  const name = node.type === 'CallExpression' && memberName(node.callee);
  return (
    name === 'matchAll' ||
    (/^(keys|values|entries)$/.test(name || '') && 'arguments' in node && node.arguments.length === 0)
  );
}

function tooNewMethod(callee: AnyNode, ownNames: ReadonlySet<string | null>): string | null {
  const name = memberName(callee);
  if (name === null || callee.type !== 'MemberExpression') return null;
  if (isIterator(callee.object) && childOf(javascript.builtins.Iterator, name)) return `Iterator.${name}`;
  const isStatic = callee.object.type === 'Identifier' && childOf(javascript.builtins, callee.object.name);
  return !isStatic && !ownNames.has(name) && isTooNew(...(MEMBERS.get(name) ?? [])) ? name : null;
}

function tooNewAt(node: AnyNode, ownNames: ReadonlySet<string | null>): string | null {
  if (node.type === 'StaticBlock') return 'static {}';
  if (node.type === 'Literal') return /\(\?<[=!]/.test(node.regex?.pattern ?? '') ? 'lookbehind' : null;
  if (node.type === 'Identifier')
    return node.name.length >= SHORTEST_GLOBAL && isTooNew(globalNamed(node.name)) ? node.name : null;
  if (node.type === 'CallExpression') return node.optional ? null : tooNewMethod(node.callee, ownNames);
  const name = memberName(node);
  if (name === null || node.type !== 'MemberExpression' || node.object.type !== 'Identifier') return null;
  const owner = node.object.name;
  const feature = childOf(globalNamed(owner), `${name}_static`) ?? childOf(childOf(javascript.builtins, owner), name);
  return isTooNew(feature) ? `${owner}.${name}` : null;
}

/**
 * What the scripts use that is too new. Built code has no types, so a method counts where no older one, and no property
 * of the scripts' own, has the same name, unless it is called with `?.`.
 * Syntax from after 2022 throws.
 */
export function tooNewInScripts(scripts: readonly string[]): string[] {
  const nodes: AnyNode[] = [];
  for (const script of scripts)
    full(parse(script, { ecmaVersion: 2022, sourceType: 'module' }), (node) => nodes.push(node));
  const ownNames = new Set(nodes.map(definedName));
  return [...new Set(nodes.flatMap((node) => tooNewAt(node, ownNames) ?? []))].sort();
}
