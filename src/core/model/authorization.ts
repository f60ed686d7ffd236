/** Such a credential wins over OAuth. */
export const hasOwnAuthorization = (url: string, headers: Record<string, string> = {}): boolean =>
  Object.keys(headers).some((name) => name.toLowerCase() === 'authorization') || /^[^/]*\/\/[^/?#]*@/.test(url);
