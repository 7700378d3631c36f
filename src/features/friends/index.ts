export { registerFriendsData } from "./account-data.ts";
export { createFriends, type Friend, type FriendList, type Friends } from "./friends.ts";
export {
  closeInvitationsTo,
  createInvitations,
  type InvitationRefusal,
  type Invitations,
  reportExpiry,
} from "./invitations.ts";
export { listOpponents, listSenders, shuns } from "./listing.ts";
export type { Rivalry } from "./rivalry.ts";
