/** The sitemap and robots.txt. Both need full addresses, so there are none until the owner gives the site's. */
export function crawlerFiles(address: string, paths: readonly string[]): Record<string, string> {
  if (!address) return {};
  const entries = paths.map((path) => `  <url><loc>${(address + path).replaceAll('&', '&amp;')}</loc></url>\n`);
  return {
    'sitemap.xml':
      '<?xml version="1.0" encoding="UTF-8"?>\n' +
      `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`,
    'robots.txt': `User-agent: *\nAllow: /\n\nSitemap: ${address}sitemap.xml\n`,
  };
}
