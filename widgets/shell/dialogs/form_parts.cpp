#include "widgets/shell/dialogs/form_parts.h"

#include "storage/toml/local_time.h"
#include "widgets/common/marks.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBlock>
#include <QTextCursor>

namespace beetledeck {

QLineEdit* namedLine(const char* name, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    return line;
}

QLabel* errorLabel()
{
    QLabel* label = plainLabel({});
    label->setObjectName("error");
    setTextColour(*label, &Theme::danger);
    return label;
}

QLabel* markdownLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setTextFormat(Qt::MarkdownText);
    return label;
}

QLabel* headingLabel(const QString& text, double size)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    label->setFont(boldFont(label->font(), size));
    return label;
}

QDateTimeEdit* localTimeEdit(const char* name, const QDateTime& moment, const QString& format)
{
    auto* edit = new QDateTimeEdit;
    edit->setObjectName(name);
    edit->setDisplayFormat(format);
    // The editor works in UTC, because in local time Qt would silently replace a time that daylight saving skips.
    edit->setTimeSpec(Qt::UTC);
    const QDateTime local = moment.toLocalTime();
    edit->setDate(local.date());
    edit->setTime(local.time());
    return edit;
}

QDateTime momentIn(const QDateTimeEdit& edit)
{
    return localDateTime(edit.date(), edit.time());
}

void spaceHeadings(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 16);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

QComboBox* makePaceBox(std::optional<net::Seconds> current)
{
    auto* box = new QComboBox;
    for (const double seconds : {0.1, 0.2, 0.5, 1.0, 2.0, 5.0})
        box->addItem(QObject::tr("%1 s a turn").arg(formatNumber(seconds)), seconds);
    box->addItem(QObject::tr("Contest pace"), 0.0);
    box->setCurrentIndex(box->findData(current.value_or(net::Seconds(0)).count()));
    return box;
}

std::optional<net::Seconds> paceIn(const QComboBox& box)
{
    const double seconds = box.currentData().toDouble();
    return seconds > 0 ? std::optional(net::Seconds(seconds)) : std::nullopt;
}

QFileDialog* showFileChooser(QWidget* parent, QFileDialog::FileMode mode, const QString& title, const QString& folder,
                             const QString& filter)
{
    auto* chooser = new QFileDialog(parent, title, folder, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    chooser->show();
    return chooser;
}

QLayout* withFolderChooser(QLineEdit* line, const QString& title)
{
    auto* browse = new QPushButton(QObject::tr("Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, line, [line, title] {
        QObject::connect(showFileChooser(line->window(), QFileDialog::Directory, title, line->text()),
                         &QFileDialog::fileSelected, line, &QLineEdit::setText);
    });
    return makeRow(nullptr, {line, browse});
}

void askToConfirm(QWidget& parent, const QString& question, const QString& yes, std::function<void()> act)
{
    delete parent.findChild<QMessageBox*>("question", Qt::FindDirectChildrenOnly);
    auto* box = new QMessageBox(QMessageBox::Warning, "Beetledeck", question, QMessageBox::Cancel, &parent);
    box->setObjectName("question");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* button = box->addButton(yes, QMessageBox::DestructiveRole);
    button->setObjectName("yes");
    QObject::connect(button, &QPushButton::clicked, &parent, std::move(act), Qt::QueuedConnection);
    box->show();
}

} // namespace beetledeck
