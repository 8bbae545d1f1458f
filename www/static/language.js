// Each page is built once for each language, as `uk.html` and so on beside its English `index.html`.
// This opens the right one before anything is drawn, and hides its name, so that a link that is
// passed on opens in its reader's language.
{
  const ITEM = "unscripted.language";
  const offered = String(document.documentElement.dataset.languages).split(" ");

  /**
   * @param {string} language
   * @returns {void}
   */
  const open = (language) => location.replace(`${language}.html${location.search}${location.hash}`);

  /**
   * @param {string} [chosen]
   * @returns {string | null | undefined}
   */
  const kept = (chosen) => {
    try {
      if (chosen) localStorage.setItem(ITEM, chosen);
      return localStorage.getItem(ITEM);
    } catch {
      // With storage forbidden, a choice lasts for this page.
      return chosen;
    }
  };

  if (location.pathname.endsWith(`/${document.documentElement.lang}.html`)) {
    history.replaceState(null, "", `./${location.search}${location.hash}`);
  } else {
    const liked = [kept(), ...navigator.languages.map((tag) => tag.split("-")[0])];
    const wanted = liked.find((language) => language && offered.includes(language));
    if (wanted && wanted !== document.documentElement.lang) open(wanted);
  }

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.id === "language") {
      kept(target.value);
      open(target.value);
    }
  });
}
