import type { Page } from '@playwright/test';

/** A list that fills with whatever goes wrong: errors, failed loads, breaches of policy and requests to another site. */
export function watchForFaults(page: Page, site: string) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  // The browser logs both a breach of the Content-Security-Policy and a file that did not load as errors.
  page.on('console', (line) => line.type() === 'error' && faults.push(`${line.text()} ${line.location().url}`));
  page.on('request', (request) => request.url().startsWith(site) || faults.push(`asked for ${request.url()}`));
  return faults;
}
