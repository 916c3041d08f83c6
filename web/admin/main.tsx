import { render } from 'preact';
import { SignIn, StaffMasthead, useStaff } from '../shared/staff';
import { Office } from './office';
import { useDrafts } from './tables/use-drafts';

function AdminPage() {
  const staff = useStaff();
  const drafts = useDrafts();
  const unsaved = drafts.works.size > 0;
  const signOut = () => {
    if (unsaved && !confirm('Sign out, and lose the edits that are not saved?')) return;
    drafts.discardAll();
    staff.signOut();
  };
  return (
    <>
      <StaffMasthead staff={{ ...staff, signOut }} />
      {staff.api ? (
        <Office api={staff.api} drafts={drafts} />
      ) : (
        <main class="narrow">
          <section class="panel stack">
            <h1>Run the floor</h1>
            <p class="muted">
              The first admin key is printed once, when the service first starts. An auditor's key may look,
              but not change. The key is kept in this tab only.
            </p>
            {unsaved && <p class="notice">Your unsaved edits are kept until you close or reload this tab.</p>}
            <SignIn label="Admin key" staff={staff} />
          </section>
        </main>
      )}
    </>
  );
}

render(<AdminPage />, document.body);
