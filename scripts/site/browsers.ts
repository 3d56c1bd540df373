/** The oldest browsers that the site supports, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { safari_ios: '15.4', safari: '15.4', chrome: '108', firefox: '114' } as const;

/** The same for the bundler, which rewrites newer syntax in scripts and styles but adds no missing function. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_ios', 'ios') + version,
);
