#include "platform/sleep_inhibitor.h"

#include "platform/windows/handle.h"

#include <QLoggingCategory>
#include <QObject>

namespace beetledeck {

SleepInhibitor::SleepInhibitor(const QString& reason)
{
    std::wstring text = reason.toStdWString();
    REASON_CONTEXT context{.Version = POWER_REQUEST_CONTEXT_VERSION, .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
    context.Reason.SimpleReasonString = text.data();
    // The request ends when its handle is closed.
    m_lock = owned(::PowerCreateRequest(&context));
    if (!m_lock || !::PowerSetRequest(m_lock.get(), PowerRequestSystemRequired)) {
        const QString cause = qt_error_string();
        QMessageLogger().warning(QLoggingCategory("beetledeck")).noquote()
            << QObject::tr("This computer cannot be kept awake: %1").arg(cause);
    }
}

} // namespace beetledeck
