"""Signing in and out of the console, and what each role sees."""

import json

import pytest

from support.browser import LOGIN

SESSION = "sessionStorage['gpu-broker.session']"


@pytest.fixture(scope="module")
def broker(module_brokers):
    running = module_brokers.start(**LOGIN, workers=0, console_scopes="openid email offline_access")
    running.osb.provision([], name="mine", gpu={"approvers": ["lead@example.com"]})
    running.osb.provision([], name="theirs")
    return running


def pages(browser):
    return set(browser.texts("#pages a")) & {"Calculator", "Runtimes", "Quota"}


def test_signing_in_leads_back_to_the_page_and_signing_out_forgets_the_token(broker, browser):
    browser.open(broker, "quota")
    browser.see("Sign in to see Quota")
    assert pages(browser) == {"Calculator"}

    browser.sign_in(broker, "viewer", "quota")
    assert browser.driver.current_url == f"{broker.url}/#/quota"
    assert pages(browser) == {"Calculator", "Runtimes", "Quota"}
    assert "viewer@example.com" in browser.text("#account")
    assert "Import an export" not in browser.text()

    browser.click("Sign out")
    browser.see("Sign in", "#account")
    assert browser.script("return sessionStorage.length") == 0


def test_people_see_only_what_their_role_allows(broker, browser):
    browser.sign_in(broker, "approver", "runtimes", email="lead@example.com")
    assert pages(browser) == {"Calculator", "Runtimes"}
    assert browser.texts("td a") == ["mine"]
    browser.click("mine")
    browser.see("Pools")
    browser.settle()
    assert "Operations" not in browser.texts("h2")

    browser.sign_in(broker, "finance", "runtimes")
    assert pages(browser) == {"Calculator"}
    browser.see("Your role does not include Runtimes")


def test_a_cancelled_login_and_one_with_another_state_sign_nobody_in(broker, browser):
    browser.sign_in(broker, "none", "runtimes")
    browser.see("The log-in was cancelled.", "[role=alert]")

    browser.click("Sign in")
    browser.find("button[value=operator]")
    browser.driver.get(browser.driver.current_url.replace("state=", "state=other"))
    browser.find("button[value=operator]").click()
    browser.see("This log-in was not started here", "[role=alert]")
    assert pages(browser) == {"Calculator"}


def test_a_session_ends_at_its_time_or_when_the_broker_refuses_it(broker, browser, sandbox):
    def resume(words, **session):
        browser.script(f"{SESSION} = arguments[0]", json.dumps(session))
        browser.driver.refresh()
        browser.see(words)
        assert browser.script(f"return {SESSION}") is None

    browser.open(broker, "runtimes")
    resume("Your session has ended", token=sandbox.issuer.token("broker:read"),
           expiresAt=browser.script("return Date.now() + 1000"))
    resume("The token expired", token=sandbox.issuer.token("broker:read", exp=1), expiresAt=None)
    browser.expect_refusals(401)


def expire_token(browser, sandbox):
    """From now on the broker gets an expired token in place of the page's present one."""
    token = json.loads(browser.script(f"return {SESSION}"))["token"]
    browser.script("""
        const [present, expired, send] = [...arguments, fetch];
        window.fetch = (url, options) => send(url, options?.headers?.Authorization === present
            ? { ...options, headers: { ...options.headers, Authorization: expired } } : options);
        """, f"Bearer {token}", f"Bearer {sandbox.issuer.token('broker:read', exp=1)}")


def test_an_expired_token_is_renewed_once_for_all_requests(broker, browser, sandbox):
    browser.sign_in(broker, "viewer", "runtimes")
    for _ in range(2):  # the second time with the refresh token that the first renewal gave
        expire_token(browser, sandbox)
        assert browser.driver.execute_async_script("""
            import('/console/lib/api.js')
                .then(({ get }) => Promise.all([get('/me'), get('/me'), get('/me')]))
                .then((callers) => callers.map(({ name }) => name), String).then(arguments[0]);
            """) == ["viewer@example.com"] * 3
    assert browser.texts("td a") == ["mine", "theirs"]
    assert set(json.loads(browser.script(f"return {SESSION}"))) == {"token", "expiresAt"}
    browser.expect_refusals(401)


def test_after_a_failed_renewal_signing_in_leads_back_to_the_page(broker, browser, sandbox):
    browser.sign_in(broker, "viewer", "runtimes")
    expire_token(browser, sandbox)
    browser.script("""
        const send = fetch;
        window.fetch = (url, options) => (
            url.endsWith('/oauth2/token') ? Promise.reject(new TypeError()) : send(url, options));
        """)
    browser.click("Quota")
    browser.see("Your session has ended")
    browser.click("Sign in")
    browser.find("button[value=viewer]").click()
    browser.see("viewer@example.com", "#account")
    browser.settle()
    assert browser.driver.current_url == f"{broker.url}/#/quota"
    browser.expect_refusals(401)


def test_a_page_says_when_the_broker_is_gone_and_tries_again(broker, browser):
    browser.sign_in(broker, "viewer", "runtimes")
    broker.stop()
    browser.type("text", "nobody")
    browser.click("Find")
    browser.see("The broker does not answer.", "[role=alert]")
    assert "ERR_CONNECTION" in " ".join(browser.errors())
    broker.start()
    browser.click("Try again")
    browser.see("No runtime matches")
