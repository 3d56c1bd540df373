import { createHash } from 'node:crypto';

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  const inline = html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...inline].map(([, text]) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
}

/** Adds a Content-Security-Policy that admits the site's own files, this page's inline blocks, and nothing else. */
export function withSecurityPolicy(html: string): string {
  const policy = [
    "default-src 'none'",
    ["script-src 'self'", ...hashesOf(html, 'script')].join(' '),
    ["style-src 'self'", ...hashesOf(html, 'style')].join(' '),
    "img-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  // A policy governs only what follows it, so it comes straight after the character set.
  return html.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}
