// Inlined in the 404 page when the build was not told the site's address: the home page is beside the manifest.

const deepestHome = 8;

async function isHome(folder: string): Promise<boolean> {
  try {
    const response = await fetch(`${folder}manifest.webmanifest`);
    const manifest = (await response.json()) as { short_name?: string };
    return manifest.short_name === 'Demilune';
  } catch {
    return false;
  }
}

async function linkToHome(): Promise<void> {
  let folder = location.origin;
  for (const name of location.pathname.split('/').slice(0, -1).slice(0, deepestHome)) {
    folder += `${name}/`;
    if (await isHome(folder)) return document.querySelector('a')?.setAttribute('href', folder);
  }
}

void linkToHome();
