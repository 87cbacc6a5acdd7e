#include "platform/desktop_notifier.h"

#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include <span>

namespace beetledeck {
namespace {

constexpr UINT iconMessage = WM_APP;

void copyText(const QString& text, std::span<wchar_t> field)
{
    field[text.left(std::ssize(field) - 1).toWCharArray(field.data())] = 0;
}

/// Windows shows a notification as the balloon of an icon in the taskbar. The icon is there until it is withdrawn.
class BalloonNotifier : public DesktopNotifier {
public:
    BalloonNotifier()
    {
        HINSTANCE program = ::GetModuleHandleW(nullptr);
        const WNDCLASSW kind{.lpfnWndProc = onMessage, .hInstance = program, .lpszClassName = L"BeetledeckNotifier"};
        ::RegisterClassW(&kind);
        m_window = ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, program, nullptr);
        ::SetWindowLongPtrW(m_window, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    }

    ~BalloonNotifier() override
    {
        removeIcon();
        ::DestroyWindow(m_window);
    }

    void notify(const QString& server, const QString& text) override
    {
        m_server = server;
        NOTIFYICONDATAW icon{.cbSize = sizeof icon,
                             .hWnd = m_window,
                             .uFlags = NIF_MESSAGE | NIF_ICON | NIF_TIP | NIF_INFO,
                             .uCallbackMessage = iconMessage,
                             .hIcon = ::LoadIconW(::GetModuleHandleW(nullptr), L"IDI_ICON1"),
                             .dwInfoFlags = NIIF_WARNING};
        const QString title = ("Beetledeck " + server).trimmed();
        copyText(title, icon.szTip);
        copyText(title, icon.szInfoTitle);
        copyText(text, icon.szInfo);
        if (!::Shell_NotifyIconW(NIM_MODIFY, &icon))
            ::Shell_NotifyIconW(NIM_ADD, &icon);
    }

    void withdraw(const QString& server) override
    {
        if (server == m_server)
            removeIcon();
    }

private:
    static LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM first, LPARAM event)
    {
        if (message == iconMessage && (event == NIN_BALLOONUSERCLICK || event == WM_LBUTTONUP)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): a window keeps its owner as an integer
            auto* self = reinterpret_cast<BalloonNotifier*>(::GetWindowLongPtrW(window, GWLP_USERDATA));
            emit self->clicked(self->m_server);
        }
        return ::DefWindowProcW(window, message, first, event);
    }

    void removeIcon() const
    {
        NOTIFYICONDATAW icon{.cbSize = sizeof icon, .hWnd = m_window};
        ::Shell_NotifyIconW(NIM_DELETE, &icon);
    }

    HWND m_window;
    QString m_server; ///< of the latest notification, which has replaced all earlier ones
};

} // namespace

std::unique_ptr<DesktopNotifier> DesktopNotifier::forThisDesktop()
{
    return std::make_unique<BalloonNotifier>();
}

} // namespace beetledeck
