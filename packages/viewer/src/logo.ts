/** The logo as an address that holds it, so that the page fetches nothing. */
export const LOGO: string =
  "data:image/svg+xml," +
  encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#ea580c"/>' +
      '<g fill="none" stroke="#fff" stroke-width="1.8"><circle cx="7.5" cy="12" r="3"/><circle cx="16.5" cy="12" r="3"/>' +
      '<path d="M7.5 15h9"/></g></svg>',
  );
