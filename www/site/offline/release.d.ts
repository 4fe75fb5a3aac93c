/** Filled in by the bundler: the release's own hash, and each file's, as subresource integrity. */
declare const RELEASE: { id: string; files: Record<string, string> };
