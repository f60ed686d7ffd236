// The fake GitHub's pull-request files and review comments. Diffs come from real git, from the merge base to the head.

export const REVIEW_ROUTES = [
  ['GET ~/pulls/(\\d+)/files', 'pull-requests', 'listFiles'],
  ['GET ~/pulls/(\\d+)/comments', 'pull-requests', 'listReviewComments'],
  ['POST ~/pulls/(\\d+)/reviews', 'pull-requests', 'createReview'],
  ['PATCH ~/pulls/comments/(\\d+)', 'pull-requests', 'updateReviewComment'],
  ['DELETE ~/pulls/comments/(\\d+)', 'pull-requests', 'deleteReviewComment'],
];

const MAX_COMMENT_LENGTH = 65_536;
const MAX_CHANGES_IN_PATCH = 2000;
const STATUSES = { A: 'added', D: 'removed', M: 'modified' };
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const unprocessable = (error) => ({ status: 422, body: { message: 'Unprocessable Entity', errors: [error] } });
const isValidBody = (body) => typeof body === 'string' && body.trim() && body.length <= MAX_COMMENT_LENGTH;

/** A stored comment has the number of its pull request, which GitHub does not send. */
export const toReply = (comment) => ({ ...comment, number: undefined });

/** Maps each line that can have a comment, such as `LEFT 12`, to its text in the patch. */
function listCommentableLines(patch = '') {
  const lines = new Map();
  let left, right;
  for (const text of patch.split('\n')) {
    const hunk = /^@@ -(\d+)\S* \+(\d+)/.exec(text);
    if (hunk) [left, right] = [Number(hunk[1]), Number(hunk[2])];
    if (/^[- ]/.test(text)) lines.set(`LEFT ${left++}`, text);
    if (/^[+ ]/.test(text)) lines.set(`RIGHT ${right++}`, text);
  }
  return lines;
}

export class Reviews {
  /** Oldest first: { id, number, user, body, path, side, line, commit_id, diff_hunk }. The hunk is that line alone. */
  reviewComments = [];
  /** Submitted reviews, which nothing can delete. */
  reviews = [];
  #lastId = 5000;

  addReviewComment(comment) {
    this.reviewComments.push({ ...comment, id: ++this.#lastId });
    return this.reviewComments.at(-1);
  }

  #files({ base, head }, commit = head) {
    const diff = (...args) => this.origin.git('diff', '--no-renames', `${base}...${commit}`, ...args);
    const changes = diff('--raw', '--no-abbrev', '-z').matchAll(/ (\w+) (\w+) ([ADM])\0([^\0]+)/g);
    return [...changes].map(([, oldSha, sha, status, filename]) => {
      const hunks = /^@@[^]*/m.exec(diff('--', filename))?.[0];
      const patch = hunks?.match(/^[-+]/gm).length <= MAX_CHANGES_IN_PATCH ? hunks : undefined;
      return { filename, sha: status === 'D' ? oldSha : sha, status: STATUSES[status], patch };
    });
  }

  listFiles({ page }, number) {
    const pull = this.pulls.get(Number(number));
    return pull ? page(this.#files(pull)) : NOT_FOUND;
  }

  /** A comment has no `line` once its code has changed. Here any later push does that. */
  listReviewComments({ page }, number) {
    const pull = this.pulls.get(Number(number));
    if (!pull) return NOT_FOUND;
    const comments = this.reviewComments.filter((comment) => comment.number === Number(number));
    return page(
      comments.map((comment) =>
        toReply({ ...comment, line: comment.commit_id === pull.head ? comment.line : undefined }),
      ),
    );
  }

  /** One invalid comment fails the entire review. */
  createReview({ user, input: { commit_id, event, body, comments = [] } }, number) {
    const pull = this.pulls.get(Number(number));
    if (!pull) return NOT_FOUND;
    const commits = this.origin.git('rev-list', `${pull.base}..${pull.head}`).split('\n');
    if (!commits.includes(commit_id)) return unprocessable('The commit is not part of the pull request');
    if (event && !isValidBody(body)) return unprocessable('Body is required');
    const files = new Map(
      this.#files(pull, commit_id).map(({ filename, patch }) => [filename, listCommentableLines(patch)]),
    );
    const findHunk = ({ path, side = 'RIGHT', line }) => files.get(path)?.get(`${side} ${line}`);
    if (!comments.every(findHunk)) return unprocessable('Line could not be resolved');
    if (comments.some((comment) => !isValidBody(comment.body) || 'subject_type' in comment))
      return unprocessable('A comment is invalid');
    // With no event the review stays pending, and nobody else sees it.
    if (!event) return { body: { state: 'PENDING' } };
    for (const comment of comments)
      this.addReviewComment({ ...comment, number: Number(number), user, commit_id, diff_hunk: findHunk(comment) });
    this.reviews.push({ number: Number(number), user, commit_id, event, body });
    return { body: { user, commit_id, body, state: 'COMMENTED' } };
  }

  updateReviewComment({ input: { body } }, id) {
    const comment = this.reviewComments.find((candidate) => candidate.id === Number(id));
    if (!comment) return NOT_FOUND;
    return isValidBody(body) ? { body: toReply(Object.assign(comment, { body })) } : unprocessable('Body is invalid');
  }

  deleteReviewComment(_, id) {
    const index = this.reviewComments.findIndex((candidate) => candidate.id === Number(id));
    if (index < 0) return NOT_FOUND;
    this.reviewComments.splice(index, 1);
    return { status: 204 };
  }
}
