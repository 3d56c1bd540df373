import type { JSX } from 'preact';
import { Mark } from '../../art/mark.tsx';
import base from '../../style/base.css?raw';
import controls from '../../style/controls.css?raw';
import themes from '../../style/themes.css?raw';
import { HeadStart, type Build } from '../page.tsx';
import own from './not-found.css?raw';

/** A host serves this page at any address, where no relative link would resolve, so it refers to no other file. */
export function NotFoundPage({ build }: { build: Build }): JSX.Element {
  return (
    <html lang="en-GB">
      <head>
        <HeadStart build={build} title="Page not found | Demilune" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: themes + base + controls + own }} />
      </head>
      <body>
        <main>
          <Mark />
          <h1>Page not found</h1>
          <p>There is nothing at this address. Your saved games are not affected.</p>
          <a class="button primary" href={build.address ? new URL(build.address).pathname : '/'}>
            See all the games
          </a>
        </main>
        {!build.address && <script dangerouslySetInnerHTML={{ __html: build.findHome }} />}
      </body>
    </html>
  );
}
